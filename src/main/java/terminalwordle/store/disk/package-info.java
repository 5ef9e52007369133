/** Reading and writing files safely, whatever they hold. */
package terminalwordle.store.disk;

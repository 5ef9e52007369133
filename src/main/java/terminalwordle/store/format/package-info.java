/** What the stored lines mean: entries, whole records and settings, and how two records merge. */
package terminalwordle.store.format;

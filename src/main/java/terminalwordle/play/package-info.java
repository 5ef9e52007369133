/** What both front ends share: the catalogue of games, matches, the daily, what is saved and counted, wording, share text and reports. */
package terminalwordle.play;

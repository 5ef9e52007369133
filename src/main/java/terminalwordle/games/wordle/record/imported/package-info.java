/** The figures that a player brings from the web game, and how each site's are read. */
package terminalwordle.games.wordle.record.imported;

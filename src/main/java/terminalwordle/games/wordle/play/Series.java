package terminalwordle.games.wordle.play;

import terminalwordle.base.Report;

/** Several puzzles in a row, such as a match. */
public interface Series extends WordleGame {
    /** How it stands, such as {@code Games won: 1/3}. A puzzle that is still being revealed can be left out. */
    String counter(boolean countLatest);

    /** A line for each word so far. Its title is what to say at the end. */
    Report summary();
}

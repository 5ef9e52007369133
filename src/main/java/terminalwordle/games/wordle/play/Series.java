package terminalwordle.games.wordle.play;

import java.util.List;
import terminalwordle.base.Lists;
import terminalwordle.base.Report;

/** Several puzzles in a row, such as a match. */
public interface Series extends WordleGame {
    /** The puzzles so far, the one on the board last. */
    List<Puzzle> games();

    @Override
    default Puzzle puzzle() {
        return Lists.last(games());
    }

    @Override
    default boolean begun() {
        return games().size() > 1 || puzzle().begun() || puzzle().over();
    }

    /** How it stands, such as {@code Games won: 1/3}. A puzzle that is still being revealed can be left out. */
    String counter(boolean countLatest);

    /** A line for each word so far. Its title is what to say at the end. */
    Report summary();
}

package terminalwordle.games.wordle.game;

import java.util.List;
import java.util.Optional;
import terminalwordle.base.Lists;
import terminalwordle.engine.session.Session;
import terminalwordle.games.wordle.puzzle.Puzzle;
import terminalwordle.messages.Message;

/** What games of several puzzles in a row have in common. */
public interface Series extends WordleGame, Standing {
    /** Returns the puzzles so far. The last of them is on the board. */
    List<Puzzle> puzzles();

    /** Tells whether the player has reached the goal of the series. */
    boolean completed();

    /** Tells whether the player has given up the whole series. */
    boolean abandoned();

    @Override
    default Puzzle puzzle() {
        return Lists.last(puzzles());
    }

    @Override
    default Stage stage() {
        if (abandoned() || completed()) {
            return Stage.OVER;
        }
        return puzzle().over() ? Stage.BETWEEN_PARTS : Stage.PLAYING;
    }

    @Override
    default boolean begun() {
        return puzzles().size() > 1 || puzzle().begun() || puzzle().over();
    }

    @Override
    default Optional<Standing> standing() {
        return Optional.of(this);
    }

    @Override
    default List<Message> openingLines() {
        if (begun()) {
            return List.of();
        }
        return List.of(counter());
    }

    /** The standing takes the place of the player's record. */
    @Override
    default Ending ending(Session session) {
        return Ending.withoutRecord(Ending.meaningsOf(puzzle().wordle()), figures(session.words()));
    }
}

package terminalwordle.games.wordle.race;

import java.util.List;
import java.util.Optional;
import terminalwordle.bridge.Raw;
import terminalwordle.engine.game.Strength;
import terminalwordle.engine.session.Session;
import terminalwordle.games.wordle.puzzle.Puzzle;
import terminalwordle.games.wordle.puzzle.PuzzleCodec;
import terminalwordle.games.wordle.puzzle.RulesCodec;
import terminalwordle.games.wordle.record.WordleScoreboard;
import terminalwordle.games.wordle.rules.Difficulty;
import terminalwordle.games.wordle.rules.Rules;

/** Whom a race is against. The rival's guesses are made before the race starts, so all that differs is told here. */
sealed interface Opponent {
    /** Returns the heading of the rival's board. */
    String name();

    /** Returns what to call the rival within a sentence. */
    String mention();

    /** Returns what to call the rival in the text that the player shares. */
    String sharedName();

    /** Returns the word that names the rival in a stored entry. */
    String stored();

    /** Returns the rules that bind the rival when the player has the given ones. */
    Rules ownRules(Rules players);

    /** Returns what stands before the facts of the puzzle. */
    List<String> facts();

    String slot(Puzzle puzzle);

    /** Returns the score of all races against this rival, if one is kept. */
    Optional<String> score(Puzzle puzzle, Session session);

    record Friend() implements Opponent {
        @Override
        public String name() {
            return "Friend";
        }

        @Override
        public String mention() {
            return "your friend";
        }

        @Override
        public String sharedName() {
            return "My friend";
        }

        @Override
        public String stored() {
            return "friend";
        }

        @Override
        public Rules ownRules(Rules players) {
            return players;
        }

        @Override
        public List<String> facts() {
            return List.of();
        }

        @Override
        public String slot(Puzzle puzzle) {
            return PuzzleCodec.slot(puzzle);
        }

        @Override
        public Optional<String> score(Puzzle puzzle, Session session) {
            return Optional.empty();
        }
    }

    record ComputerAt(Strength level) implements Opponent {
        @Override
        public String name() {
            return "Computer";
        }

        @Override
        public String mention() {
            return "the computer";
        }

        @Override
        public String sharedName() {
            return "The computer (" + level.spelled() + ")";
        }

        @Override
        public String stored() {
            return level.spelled();
        }

        /** Hard mode binds only the player, so that a level is always equally strong. */
        @Override
        public Rules ownRules(Rules players) {
            return players.withDifficulty(Difficulty.NORMAL);
        }

        @Override
        public List<String> facts() {
            return List.of("Against the computer (" + level.spelled() + ")");
        }

        @Override
        public String slot(Puzzle puzzle) {
            return slot(puzzle.rules());
        }

        String slot(Rules rules) {
            return RulesCodec.slug("versus-" + level.spelled(), rules);
        }

        @Override
        public Optional<String> score(Puzzle puzzle, Session session) {
            if (puzzle.id().practice()) {
                return Optional.empty();
            }
            return Raw.text(WordleScoreboard.ifReadable(session.record())
                    .map(record -> record.races().against(level, puzzle.rules())));
        }
    }
}

package terminalwordle.play;

import terminalwordle.wordle.Difficulty;

/** A game that is played on a Wordle board: one puzzle, or a match of them. */
public sealed interface WordleGame extends Game permits Puzzle, Match {

    /** The puzzle on the board. */
    Puzzle puzzle();

    WordleGame with(Puzzle played);

    default WordleGame withDifficulty(Difficulty difficulty) {
        return with(puzzle().withWordle(puzzle().wordle().withDifficulty(difficulty)));
    }

    @Override
    default WordleGame giveUp() {
        return with(puzzle().withWordle(puzzle().wordle().giveUp()));
    }
}

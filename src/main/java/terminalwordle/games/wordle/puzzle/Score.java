package terminalwordle.games.wordle.puzzle;

import java.util.OptionalInt;
import terminalwordle.games.wordle.rules.Difficulty;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.games.wordle.rules.Wordle;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.messages.Voice;

/**
 * How a puzzle went. The eye gets {@code 4/6}, or {@code X/6*} for a loss in hard mode, and the ear gets words.
 *
 * @param limit is empty against the absurd opponent
 * @param starred whether it is marked as played in hard or strict mode
 */
public record Score(boolean won, int tries, OptionalInt limit, boolean starred) implements Message {
    static final String MISSED = "X";

    public static Score of(Wordle wordle) {
        Rules rules = wordle.rules();
        boolean starred = rules.difficulty() != Difficulty.NORMAL;
        return new Score(wordle.won(), wordle.guesses().size(), rules.limit(), starred);
    }

    public static Score ofAWin(int tries, int limit) {
        return new Score(true, tries, OptionalInt.of(limit), false);
    }

    /** Returns the score as it is written in every language. */
    public String figures() {
        StringBuilder figures = new StringBuilder(won ? Integer.toString(tries) : MISSED);
        if (limit.isPresent()) {
            figures.append('/').append(limit.getAsInt());
        }
        if (starred) {
            figures.append('*');
        }
        return figures.toString();
    }

    @Override
    public String textIn(Voice voice) {
        if (voice.spoken() && limit.isPresent()) {
            return voice.say(inWords(As.count(limit.getAsInt())));
        }
        return figures();
    }

    private Message inWords(Message allowed) {
        if (!won) {
            return starred ? PuzzleSays.SCORE_OF_A_HARD_LOSS : PuzzleSays.SCORE_OF_A_LOSS;
        }
        if (starred) {
            return PuzzleSays.SCORE_OF_A_HARD_WIN.with(As.count(tries), allowed);
        }
        return PuzzleSays.SCORE_OF_A_WIN.with(As.count(tries), allowed);
    }
}

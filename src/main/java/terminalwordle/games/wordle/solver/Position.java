package terminalwordle.games.wordle.solver;

import java.util.Arrays;
import java.util.BitSet;

/**
 * A point in a game: the answers that still fit, the tries left, and what hard mode demands of the next guess. It is
 * the key of the {@link Memo}. It is not a record, because a record would compare the array by identity and not by what
 * it holds.
 */
public final class Position {
    public final int[] answers;
    public final int tries;

    /** Each demand is here by the number that {@link GuessIndex#number} gives it. */
    public final BitSet demands;

    private final int hash;

    public Position(int[] answers, int tries, BitSet demands) {
        this.answers = answers;
        this.tries = tries;
        this.demands = demands;
        hash = (Arrays.hashCode(answers) * 31 + tries) * 31 + demands.hashCode();
    }

    public int size() {
        return answers.length;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Position position
                && tries == position.tries
                && Arrays.equals(answers, position.answers)
                && demands.equals(position.demands);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}

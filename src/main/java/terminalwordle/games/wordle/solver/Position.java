package terminalwordle.games.wordle.solver;

import java.util.Arrays;
import java.util.BitSet;

/** A point in a game: the answers that still fit, the tries left, and what hard mode demands of the next guess. */
final class Position {
    final int[] answers;
    final int tries;
    final BitSet demands;
    private final int hash;

    Position(int[] answers, int tries, BitSet demands) {
        this.answers = answers;
        this.tries = tries;
        this.demands = demands;
        hash = (Arrays.hashCode(answers) * 31 + tries) * 31 + demands.hashCode();
    }

    int size() {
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

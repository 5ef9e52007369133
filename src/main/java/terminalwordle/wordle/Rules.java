package terminalwordle.wordle;

import terminalwordle.words.Range;

/** The parameters of a game. The absurd opponent is the one with unlimited tries. */
public record Rules(int length, int tries, int boards, Difficulty difficulty) {
    public static final Rules STANDARD = new Rules(5, 6, 1, Difficulty.NORMAL);
    public static final Range TRIES = new Range(1, 20);
    public static final int UNLIMITED = Integer.MAX_VALUE;

    /** In place of a length: each answer is played at its own, within {@link #OWN_LENGTHS}. */
    public static final int ANY_LENGTH = 0;

    public static final Range OWN_LENGTHS = new Range(2, 20);

    public static int usualTries(int boards) {
        return 5 + boards;
    }

    public boolean absurd() {
        return tries == UNLIMITED;
    }

    public boolean admitsLength(int letters) {
        return length == ANY_LENGTH ? OWN_LENGTHS.contains(letters) : letters == length;
    }

    public Rules withLength(int letters) {
        return new Rules(letters, tries, boards, difficulty);
    }

    /** The clues of several boards contradict each other, so there the difficulty stays normal. */
    public Rules withDifficulty(Difficulty wanted) {
        return new Rules(length, tries, boards, boards == 1 ? wanted : Difficulty.NORMAL);
    }
}

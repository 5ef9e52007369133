package terminalwordle.games.wordle.rules;

import java.util.List;
import java.util.OptionalInt;
import terminalwordle.parsing.Range;
import terminalwordle.words.Language;
import terminalwordle.words.alphabet.Alphabet;

/** The parameters of a game. The absurd opponent is the one with no limit on the tries. */
public record Rules(int length, OptionalInt limit, int boards, Difficulty difficulty, Language language) {
    public static final Rules STANDARD = new Rules(5, 6, 1, Difficulty.NORMAL);
    public static final Rules ABSURD = new Rules(5, OptionalInt.empty(), 1, Difficulty.NORMAL, Language.ENGLISH);
    public static final Range TRIES = new Range(1, 20);
    public static final List<Integer> BOARDS = List.of(1, 2, 4);

    /** This stands in for a length when each answer is played at its own, within {@link #OWN_LENGTHS}. */
    public static final int ANY_LENGTH = 0;

    /** The lengths that a player's own words may have. */
    public static final Range OWN_LENGTHS = new Range(2, 20);

    public Rules(int length, int tries, int boards, Difficulty difficulty) {
        this(length, OptionalInt.of(tries), boards, difficulty, Language.ENGLISH);
    }

    /** One board has six tries, and each further board adds one. */
    public static int usualTries(int boards) {
        return 5 + boards;
    }

    public boolean absurd() {
        return limit.isEmpty();
    }

    /** The limit or, against the absurd opponent, the rows of a usual board. */
    public int tries() {
        return limit.orElse(usualTries(boards));
    }

    /** Whether a guess, counted from 0, is the last that is allowed. */
    public boolean isLastTry(int row) {
        return !absurd() && row == tries() - 1;
    }

    public Range lengths() {
        if (length == ANY_LENGTH) {
            return OWN_LENGTHS;
        }
        return new Range(length, length);
    }

    public Rules withLength(int letters) {
        return new Rules(letters, limit, boards, difficulty, language);
    }

    public Rules withTries(int tries) {
        return new Rules(length, OptionalInt.of(tries), boards, difficulty, language);
    }

    public Rules in(Language played) {
        return new Rules(length, limit, boards, difficulty, played);
    }

    public Alphabet alphabet() {
        return language.alphabet();
    }

    /** The clues of several boards contradict each other, so there the difficulty stays normal. */
    public Rules withDifficulty(Difficulty wanted) {
        Difficulty allowed = boards == 1 ? wanted : Difficulty.NORMAL;
        return new Rules(length, limit, boards, allowed, language);
    }
}

package terminalwordle.base;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Guesses which name or word a player meant to type. */
public final class Typos {
    /** A text of this length or less may have one slip, and a longer one may have two. */
    private static final int LONGEST_WITH_ONE_SLIP = 4;

    /** The start of a name counts as a single slip, if it has at least this many characters. */
    private static final int SHORTEST_START = 4;

    private Typos() {}

    /** Returns how many slips may part what was typed from what was meant. */
    public static int slipsAllowed(String typed) {
        return typed.length() <= LONGEST_WITH_ONE_SLIP ? 1 : 2;
    }

    /** Tells whether a word may be what was meant. It is quick enough to be asked of a whole dictionary. */
    public static boolean isNear(String typed, String word) {
        int allowed = slipsAllowed(typed);
        // Each stray letter takes a slip of its own, and counting them is far quicker than finding the distance.
        return strayLetters(typed, word) <= allowed && editDistance(typed, word) <= allowed;
    }

    /**
     * Orders words by the slips that part them from what was typed. Among equals, a word with the very letters that were
     * typed comes first, since the right keys in the wrong order are seldom a coincidence.
     */
    public static Comparator<String> nearestFirst(String typed) {
        Comparator<String> fewestSlips = Comparator.comparingInt(word -> editDistance(typed, word));
        return fewestSlips.thenComparing(word -> !haveSameLetters(typed, word));
    }

    private static boolean haveSameLetters(String typed, String word) {
        int[] typedLetters = typed.chars().sorted().toArray();
        int[] wordsLetters = word.chars().sorted().toArray();
        return Arrays.equals(typedLetters, wordsLetters);
    }

    /** Counts the letters of a word that are nowhere in what was typed. */
    private static int strayLetters(String typed, String word) {
        int strays = 0;
        for (int i = 0; i < word.length(); i++) {
            if (typed.indexOf(word.charAt(i)) < 0) {
                strays++;
            }
        }
        return strays;
    }

    /** Returns the name nearest to what was typed, if any is near enough. Of equally near ones, the first wins. */
    public static Optional<String> likelyMeant(String typed, List<String> known) {
        int fewestSlips = slipsAllowed(typed) + 1;
        Optional<String> nearest = Optional.empty();
        for (String name : known) {
            int slips = slips(typed, name);
            if (slips < fewestSlips) {
                fewestSlips = slips;
                nearest = Optional.of(name);
            }
        }
        return nearest;
    }

    private static int slips(String typed, String name) {
        if (typed.length() >= SHORTEST_START && name.startsWith(typed)) {
            return 1;
        }
        return editDistance(Letters.lower(typed), name);
    }

    /** Counts the fewest insertions, removals, changes and swaps of neighbours that turn one text into the other. */
    private static int editDistance(String from, String to) {
        // edits[i][j] is the distance between the first i characters of one text and the first j of the other.
        int[][] edits = new int[from.length() + 1][to.length() + 1];
        for (int i = 0; i <= from.length(); i++) {
            edits[i][0] = i;
        }
        for (int j = 0; j <= to.length(); j++) {
            edits[0][j] = j;
        }
        for (int i = 1; i <= from.length(); i++) {
            for (int j = 1; j <= to.length(); j++) {
                int byRemoving = edits[i - 1][j] + 1;
                int byInserting = edits[i][j - 1] + 1;
                int byKeepingOrChanging = edits[i - 1][j - 1];
                if (from.charAt(i - 1) != to.charAt(j - 1)) {
                    byKeepingOrChanging++;
                }
                int fewest = Math.min(byKeepingOrChanging, Math.min(byRemoving, byInserting));
                if (endInSwappedPair(from, i, to, j)) {
                    int bySwapping = edits[i - 2][j - 2] + 1;
                    fewest = Math.min(fewest, bySwapping);
                }
                edits[i][j] = fewest;
            }
        }
        return edits[from.length()][to.length()];
    }

    /**
     * Says whether the two characters before {@code i} in one text are those before {@code j} in the other, swapped.
     */
    private static boolean endInSwappedPair(String from, int i, String to, int j) {
        if (i < 2 || j < 2) {
            return false;
        }
        return from.charAt(i - 1) == to.charAt(j - 2) && from.charAt(i - 2) == to.charAt(j - 1);
    }
}

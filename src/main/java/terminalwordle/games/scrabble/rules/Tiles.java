package terminalwordle.games.scrabble.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import terminalwordle.base.Letters;
import terminalwordle.base.Problem;
import terminalwordle.base.Range;
import terminalwordle.base.Text;

/** Tiles, written as text with one character for each. */
public final class Tiles {
    public static final char WILDCARD = '*';
    public static final Range HAND_SIZES = new Range(3, 15);
    public static final int SHORTEST_WORD = 2;

    private static final int[] VALUES = {1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10
    };

    private Tiles() {}

    /** Turns what a player wrote into a hand, or refuses it. */
    public static String handFrom(String text) {
        String hand = Letters.lower(text).replace(" ", "");
        if (!areTiles(hand)) {
            throw Problem.usage("a hand holds only the letters a to z and *, not " + Text.quoted(text));
        }
        if (!HAND_SIZES.contains(hand.length())) {
            throw Problem.usage(
                    "a hand has " + HAND_SIZES.min() + " to " + HAND_SIZES.max() + " tiles, not " + hand.length());
        }
        if (Letters.count(hand, WILDCARD) > 1) {
            throw Problem.usage("a hand can hold only one wildcard (*)");
        }
        return hand;
    }

    public static boolean areTiles(String text) {
        return Letters.isLowerCase(text.replace(WILDCARD, 'a'));
    }

    public static int value(char tile) {
        return tile == WILDCARD ? 0 : VALUES[tile - 'a'];
    }

    public static int value(String tiles) {
        int sum = 0;
        for (int i = 0; i < tiles.length(); i++) {
            sum += value(tiles.charAt(i));
        }
        return sum;
    }

    public static int multiplier(int length, int tilesInHand) {
        return Math.max(1, 7 * length - 3 * (tilesInHand - length));
    }

    public static int score(String word, int tilesInHand) {
        return value(word) * multiplier(word.length(), tilesInHand);
    }

    /** The hand less those of the word's tiles that it holds. */
    public static String without(String hand, String word) {
        StringBuilder left = new StringBuilder(hand);
        for (int i = 0; i < word.length(); i++) {
            int place = left.indexOf(word.substring(i, i + 1));
            if (place >= 0) {
                left.deleteCharAt(place);
            }
        }
        return left.toString();
    }

    public static boolean holds(String hand, String word) {
        int taken = 0;
        for (int i = 0; i < word.length(); i++) {
            int place = hand.indexOf(word.charAt(i));
            while (place >= 0 && (taken >> place & 1) != 0) {
                place = hand.indexOf(word.charAt(i), place + 1);
            }
            if (place < 0) {
                return false;
            }
            taken |= 1 << place;
        }
        return true;
    }

    /** The tiles for what a player typed, if the hand has them. A vowel that it lacks takes the wildcard. */
    public static Optional<String> laid(String typed, String hand) {
        StringBuilder tiles = new StringBuilder();
        for (int i = 0; i < typed.length(); i++) {
            char letter = typed.charAt(i);
            tiles.append(Letters.isVowel(letter) && !holds(hand, tiles.toString() + letter) ? WILDCARD : letter);
        }
        return holds(hand, tiles.toString()) ? Optional.of(tiles.toString()) : Optional.empty();
    }

    /** The words that some tiles may stand for: one, or one for each vowel in the wildcard's place. */
    public static List<String> readings(String word) {
        if (!word.contains("*")) {
            return List.of(word);
        }
        return Letters.VOWELS
                .chars()
                .mapToObj(vowel -> word.replace(WILDCARD, (char) vowel))
                .toList();
    }

    /** The ways to lay a word from a hand: with its own letters, and with the wildcard for one of its vowels. */
    static List<String> spellings(String word, String hand) {
        List<String> spellings = new ArrayList<>();
        // A quick way out for most words: one more of each vowel is more than any wildcard can give.
        if (!holds(hand + Letters.VOWELS, word)) {
            return spellings;
        }
        if (holds(hand, word)) {
            spellings.add(word);
        }
        for (int place = 0; place < word.length(); place++) {
            if (Letters.isVowel(word.charAt(place))) {
                String spelling = word.substring(0, place) + WILDCARD + word.substring(place + 1);
                if (holds(hand, spelling)) {
                    spellings.add(spelling);
                }
            }
        }
        return spellings;
    }
}

package terminalwordle.games.scrabble.rules;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import terminalwordle.base.Dice;
import terminalwordle.base.Letters;

/** Draws tiles in proportion to a standard English set. */
public final class Dealer {
    private static final String VOWEL_BAG = "aaaaaaaaaeeeeeeeeeeeeiiiiiiiiioooooooouuuu";
    private static final String CONSONANT_BAG = "bbccddddffggghhjkllllmmnnnnnnppqrrrrrrssssttttttvvwwxyyz";

    /** This many random deals are tried before a hand is built around a word. */
    private static final int FAIR_DEALS = 20;

    private Dealer() {}

    /**
     * Deals a hand that can make one of the words. When fair deals keep missing them, it is built around one. There is no
     * such hand if none of the words fits the size.
     */
    public static Optional<String> deal(int size, List<String> words, Dice dice) {
        for (int attempt = 0; attempt < FAIR_DEALS; attempt++) {
            String hand = handAround("", size, dice);
            if (makesAny(hand, words)) {
                return Optional.of(hand);
            }
        }
        List<String> fitting =
                words.stream().filter(word -> fitsSlots(word, size)).toList();
        if (fitting.isEmpty()) {
            return Optional.empty();
        }
        String word = fitting.get(dice.below(fitting.size()));
        return Optional.of(handAround(word, size, dice));
    }

    private static boolean makesAny(String hand, List<String> words) {
        for (String word : words) {
            if (fitsSlots(word, hand.length()) && !Tiles.spellings(word, hand).isEmpty()) {
                return true;
            }
        }
        return false;
    }

    /** Draws a random letter that the hand does not hold. */
    public static char substitute(String hand, Dice dice) {
        StringBuilder bag = new StringBuilder();
        for (char tile : (VOWEL_BAG + CONSONANT_BAG).toCharArray()) {
            if (hand.indexOf(tile) < 0) {
                bag.append(tile);
            }
        }
        return dice.pick(bag.toString());
    }

    /** A third of a hand, rounded up, is for vowels. The wildcard takes one of those slots. */
    private static int vowelSlots(int size) {
        return (size + 2) / 3;
    }

    private static int consonantSlots(int size) {
        return size - vowelSlots(size);
    }

    private static boolean fitsSlots(String word, int size) {
        int vowels = vowelsOf(word).length();
        int consonants = word.length() - vowels;
        return word.length() >= Tiles.SHORTEST_WORD && vowels <= vowelSlots(size) && consonants <= consonantSlots(size);
    }

    /** Makes a hand of vowels, the wildcard and consonants. It takes the word's own letters, and then random ones. */
    private static String handAround(String word, int size, Dice dice) {
        String ownVowels = vowelsOf(word);
        String ownConsonants = Tiles.without(word, ownVowels);
        String vowels = fillSlots(vowelSlots(size) - 1, ownVowels, VOWEL_BAG, dice);
        String consonants = fillSlots(consonantSlots(size), ownConsonants, CONSONANT_BAG, dice);
        return vowels + Tiles.WILDCARD + consonants;
    }

    /** The tiles are sorted, so that their order does not give the word away. */
    private static String fillSlots(int count, String wanted, String bag, Dice dice) {
        char[] tiles = new char[count];
        for (int i = 0; i < count; i++) {
            if (i < wanted.length()) {
                tiles[i] = wanted.charAt(i);
            } else {
                tiles[i] = dice.pick(bag);
            }
        }
        Arrays.sort(tiles);
        return new String(tiles);
    }

    private static String vowelsOf(String word) {
        StringBuilder vowels = new StringBuilder();
        for (char letter : word.toCharArray()) {
            if (Letters.isVowel(letter)) {
                vowels.append(letter);
            }
        }
        return vowels.toString();
    }
}

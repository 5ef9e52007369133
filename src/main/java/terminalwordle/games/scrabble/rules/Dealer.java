package terminalwordle.games.scrabble.rules;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import terminalwordle.base.Dice;
import terminalwordle.base.Letters;
import terminalwordle.base.Problem;
import terminalwordle.base.Range;
import terminalwordle.words.Resources;
import terminalwordle.words.WordFile;
import terminalwordle.words.WordLists;

/** Draws tiles in proportion to a standard English set. */
public final class Dealer {
    private static final String VOWEL_BAG = "aaaaaaaaaeeeeeeeeeeeeiiiiiiiiioooooooouuuu";
    private static final String CONSONANT_BAG = "bbccddddffggghhjkllllmmnnnnnnppqrrrrrrssssttttttvvwwxyyz";
    private static final int FAIR_DEALS = 20;

    private Dealer() {}

    /** What the player's answer file gives Scrabble, if there is such a file. */
    public static Optional<WordFile.Reading> ownWords(WordLists words) {
        Range lengths = new Range(Tiles.SHORTEST_WORD, Integer.MAX_VALUE);
        return words.answerFile().map(file -> file.words(lengths).requiring("usable word"));
    }

    /** The words, one of which every dealt hand holds. */
    public static List<String> dealtWords(WordLists words) {
        Optional<WordFile.Reading> own = words.answerFile().isPresent() ? ownWords(words) : words.dictionaryFile();
        return own.isPresent() ? own.get().words() : Resources.lines("wordlists/scrabble-deal.txt");
    }

    /** A hand that holds one of the words. When fair deals keep missing them, it is built around one. */
    public static String deal(int size, List<String> words, Dice dice) {
        for (int attempt = 0; attempt < FAIR_DEALS; attempt++) {
            String hand = filled("", size, dice);
            for (String word : words) {
                if (fitsSlots(word, size) && !Tiles.spellings(word, hand).isEmpty()) {
                    return hand;
                }
            }
        }
        List<String> fitting =
                words.stream().filter(word -> fitsSlots(word, size)).toList();
        if (fitting.isEmpty()) {
            throw Problem.failure("no hand of " + size + " tiles can hold any word of the list");
        }
        return filled(fitting.get(dice.below(fitting.size())), size, dice);
    }

    /** A random letter that the hand does not hold. */
    public static char substitute(String hand, Dice dice) {
        StringBuilder bag = new StringBuilder();
        (VOWEL_BAG + CONSONANT_BAG)
                .chars()
                .filter(tile -> hand.indexOf(tile) < 0)
                .forEach(bag::appendCodePoint);
        return dice.pick(bag.toString());
    }

    private static int vowelSlots(int size) {
        return (size + 2) / 3;
    }

    private static boolean fitsSlots(String word, int size) {
        int vowels = only(word, true).length();
        return word.length() >= Tiles.SHORTEST_WORD
                && vowels <= vowelSlots(size)
                && word.length() - vowels <= size - vowelSlots(size);
    }

    /** The vowels, the wildcard and the consonants: first those of the word, then random ones. */
    private static String filled(String word, int size, Dice dice) {
        return slots(only(word, true), vowelSlots(size) - 1, VOWEL_BAG, dice)
                + Tiles.WILDCARD
                + slots(only(word, false), size - vowelSlots(size), CONSONANT_BAG, dice);
    }

    /** Sorted, so that the order gives nothing away. */
    private static String slots(String wanted, int count, String bag, Dice dice) {
        char[] tiles = new char[count];
        for (int i = 0; i < count; i++) {
            tiles[i] = i < wanted.length() ? wanted.charAt(i) : dice.pick(bag);
        }
        Arrays.sort(tiles);
        return new String(tiles);
    }

    private static String only(String word, boolean vowels) {
        StringBuilder kept = new StringBuilder();
        for (int i = 0; i < word.length(); i++) {
            kept.append(Letters.isVowel(word.charAt(i)) == vowels ? word.substring(i, i + 1) : "");
        }
        return kept.toString();
    }
}

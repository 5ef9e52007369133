package terminalwordle.games.scrabble.rules;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import terminalwordle.base.Letters;
import terminalwordle.words.Dictionary;
import terminalwordle.words.grades.Familiarity;

/**
 * One way to lay a word.
 *
 * @param word the word in letters, such as {@code quiz}
 * @param tiles the tiles that are laid for it, such as {@code qu*z}
 * @param everyday whether the coach expects a player to know the word
 */
public record Spelling(String word, String tiles, Familiarity familiarity, boolean everyday) {
    /** Lists every way to lay a word that may be shown: the longest words first, and then by the alphabet. */
    public static List<Spelling> allFrom(String rack, Dictionary dictionary) {
        String letters = rack.replace("*", Letters.VOWELS);
        List<Spelling> spellings = new ArrayList<>();
        for (int length = rack.length(); length >= Tiles.SHORTEST_WORD; length--) {
            for (String word : dictionary.showableFrom(letters, length)) {
                List<String> ways = Tiles.spellings(word, rack);
                if (!ways.isEmpty()) {
                    Spelling inLetters = inLetters(word, dictionary);
                    for (String tiles : ways) {
                        spellings.add(inLetters.laidAs(tiles));
                    }
                }
            }
        }
        return spellings;
    }

    /** Reads some tiles as the most familiar word that they can stand for, if any such word may be shown. */
    public static Optional<Spelling> of(String tiles, Dictionary dictionary) {
        return Tiles.readings(tiles).stream()
                .filter(word -> dictionary.contains(word) && dictionary.mayShow(word))
                .map(word -> inLetters(word, dictionary).laidAs(tiles))
                .min(Comparator.comparingInt(Spelling::rarity));
    }

    /**
     * Of two words that score the same, the one with the lower number is named. A word that is unfit for a classroom
     * comes last however well it is known.
     */
    public int rarity() {
        return switch (familiarity) {
            case BASIC -> 0;
            case FREQUENT -> 1;
            case COMMON -> 2;
            case KNOWN -> 3;
            case SELDOM_HEARD -> 4;
            case RECENT -> 5;
            case RARE -> 6;
            case NOT_FOR_CLASS -> 7;
        };
    }

    private static Spelling inLetters(String word, Dictionary dictionary) {
        return new Spelling(word, word, dictionary.familiarity(word), new EverydayWords(dictionary).contains(word));
    }

    /** Returns the same word as it is laid with other tiles. */
    public Spelling laidAs(String laid) {
        return new Spelling(word, laid, familiarity, everyday);
    }

    /** Returns what the word earns when it is laid from a rack. */
    public int points(String rack) {
        return Tiles.score(tiles, rack.length());
    }
}

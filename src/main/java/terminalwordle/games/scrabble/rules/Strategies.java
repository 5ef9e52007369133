package terminalwordle.games.scrabble.rules;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import terminalwordle.base.Letters;
import terminalwordle.words.Dictionary;

/** The two ways that the program plays a hand: greedily as an opponent, and perfectly, to measure the player against. */
public final class Strategies {
    private Strategies() {}

    /** Each turn takes the highest-scoring word that the player did not use. */
    public static List<String> greedy(String tiles, Hand player, Dictionary dictionary, Predicate<String> known) {
        List<String> open = spellings(tiles, dictionary, known).stream()
                .filter(word -> !player.used(word))
                .toList();
        List<String> played = new ArrayList<>();
        for (String left = tiles; !open.isEmpty(); ) {
            int inHand = left.length();
            String best = Collections.max(open, Comparator.comparingInt(word -> Tiles.score(word, inHand)));
            played.add(best);
            String rest = Tiles.without(left, best);
            open = open.stream().filter(word -> Tiles.holds(rest, word)).toList();
            left = rest;
        }
        return played;
    }

    /**
     * The highest total that the tiles allow. It solves every subset of the hand, smallest first: a subset's best
     * turn either lays a word or throws one tile away, which can raise a later multiplier.
     */
    public static Hand best(String hand, Dictionary dictionary, Predicate<String> known) {
        String tiles = sorted(hand);
        String[] words = wordsBySubset(tiles, dictionary, known);
        int[] values = new int[words.length];
        int[] totals = new int[words.length];
        int[] turns = new int[words.length];
        for (int subset = 1; subset < words.length; subset++) {
            values[subset] = Tiles.value(words[subset]);
            solve(subset, values, totals, turns);
        }
        Hand best = Hand.of(tiles);
        for (int left = words.length - 1; totals[left] > 0; left ^= turns[left]) {
            String word = words[turns[left]];
            best = word.isEmpty() ? best.play(subset(tiles, turns[left]), false) : best.play(word, true);
        }
        return best;
    }

    /** Finds a subset's best turn and total, given the value of each subset that is a word and the smaller totals. */
    private static void solve(int hand, int[] values, int[] totals, int[] turns) {
        int inHand = Integer.bitCount(hand);
        for (int turn = hand; turn != 0; turn = (turn - 1) & hand) {
            boolean oneTile = (turn & (turn - 1)) == 0;
            if (values[turn] != 0 || oneTile) {
                int total = values[turn] * Tiles.multiplier(Integer.bitCount(turn), inHand) + totals[hand ^ turn];
                if (total > totals[hand]) {
                    totals[hand] = total;
                    turns[hand] = turn;
                }
            }
        }
    }

    /** For each subset of the sorted tiles, as a set of bits, a word that uses exactly those, or the empty text. */
    private static String[] wordsBySubset(String tiles, Dictionary dictionary, Predicate<String> known) {
        Map<String, String> anagrams = new HashMap<>();
        for (String word : spellings(tiles, dictionary, known)) {
            anagrams.putIfAbsent(sorted(word), word);
        }
        String[] words = new String[1 << tiles.length()];
        for (int bits = 0; bits < words.length; bits++) {
            words[bits] = anagrams.getOrDefault(subset(tiles, bits), "");
        }
        return words;
    }

    private static List<String> spellings(String tiles, Dictionary dictionary, Predicate<String> known) {
        String letters = tiles.replace("*", Letters.VOWELS);
        List<String> spellings = new ArrayList<>();
        for (int length = tiles.length(); length >= Tiles.SHORTEST_WORD; length--) {
            for (String word : dictionary.showableFrom(letters, length)) {
                List<String> ways = Tiles.spellings(word, tiles);
                spellings.addAll(ways.isEmpty() || known.test(word) ? ways : List.of());
            }
        }
        return spellings;
    }

    private static String subset(String tiles, int bits) {
        StringBuilder subset = new StringBuilder();
        for (int rest = bits; rest != 0; rest &= rest - 1) {
            subset.append(tiles.charAt(Integer.numberOfTrailingZeros(rest)));
        }
        return subset.toString();
    }

    private static String sorted(String tiles) {
        char[] sorted = tiles.toCharArray();
        Arrays.sort(sorted);
        return new String(sorted);
    }
}

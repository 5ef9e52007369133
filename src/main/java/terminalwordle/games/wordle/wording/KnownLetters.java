package terminalwordle.games.wordle.wording;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import terminalwordle.base.Lists;
import terminalwordle.bridge.Raw;
import terminalwordle.bridge.SpokenLetters;
import terminalwordle.games.wordle.rules.Clue;
import terminalwordle.games.wordle.rules.Demand;
import terminalwordle.games.wordle.rules.Difficulty;
import terminalwordle.messages.Message;
import terminalwordle.words.alphabet.Alphabet;

/** What the clues of one board show together, told by place, for a player who cannot glance back at them. */
public final class KnownLetters {
    private final Alphabet alphabet;
    private final SortedMap<Integer, Character> fixed = new TreeMap<>();

    /** The fewest copies that the word can have of each letter found, in the order in which they were found. */
    private final Map<Character, Integer> copies = new LinkedHashMap<>();

    /** These letters have no copies beyond those that have been found. */
    private final Set<Character> usedUp = new HashSet<>();

    private final Map<Character, Set<Integer>> wrongPlaces = new HashMap<>();

    public KnownLetters(List<Clue> clues, Alphabet alphabet) {
        this.alphabet = alphabet;
        for (Clue clue : clues) {
            clue.demands(Difficulty.STRICT).forEach(this::learn);
        }
    }

    /** Adds a fact, which may also be one that a hint has given. */
    public void learn(Demand fact) {
        if (fact instanceof Demand.At at) {
            fixed.put(at.place(), at.letter());
        } else if (fact instanceof Demand.NotAt notAt) {
            wrongPlaces
                    .computeIfAbsent(notAt.letter(), letter -> new TreeSet<>())
                    .add(notAt.place());
        } else if (fact instanceof Demand.AtLeast least) {
            copies.merge(least.letter(), least.copies(), Math::max);
        } else if (fact instanceof Demand.AtMost most) {
            usedUp.add(most.letter());
        } else {
            throw new IllegalStateException("unknown demand: " + fact);
        }
    }

    /** Returns a sentence each for the letters that are fixed, in the word and out, where there are any. */
    public List<Message> sentences() {
        List<String> sentences = new ArrayList<>();
        addSentence(sentences, "Fixed: ", fixedLetters(), "; ");
        addSentence(sentences, "In the word: ", lettersWithoutAPlace(), "; ");
        addSentence(sentences, "Out: ", lettersOut(), ", ");
        if (sentences.isEmpty()) {
            return Raw.of(List.of("Nothing is known yet."));
        }
        return Raw.of(sentences);
    }

    private static void addSentence(List<String> sentences, String label, List<String> parts, String separator) {
        if (!parts.isEmpty()) {
            sentences.add(label + String.join(separator, parts) + ".");
        }
    }

    private List<String> fixedLetters() {
        List<String> parts = new ArrayList<>();
        fixed.forEach((place, letter) -> parts.add("place " + (place + 1) + " is " + alphabet.capital(letter)));
        return parts;
    }

    private List<String> lettersWithoutAPlace() {
        List<String> parts = new ArrayList<>();
        copies.forEach((letter, found) -> {
            int placed = Collections.frequency(fixed.values(), letter);
            if (found > placed) {
                parts.add(copiesOf(letter, found - placed, placed) + whereItIsNot(letter));
            }
        });
        return parts;
    }

    private String copiesOf(char letter, int loose, int placed) {
        String name = alphabet.capital(letter);
        String count = usedUp.contains(letter) ? "exactly " + loose : Integer.toString(loose);
        if (placed > 0) {
            return count + " more " + name;
        }
        if (loose > 1 || usedUp.contains(letter)) {
            return count + " of " + name;
        }
        return name;
    }

    private String whereItIsNot(char letter) {
        List<Integer> places = List.copyOf(wrongPlaces.getOrDefault(letter, Set.of()));
        if (places.isEmpty()) {
            return "";
        }
        return ", not in " + SpokenLetters.places(places, "or");
    }

    private List<String> lettersOut() {
        List<String> absent = new ArrayList<>();
        List<String> spent = new ArrayList<>();
        for (char letter : alphabet.letters().toCharArray()) {
            int found = copies.getOrDefault(letter, 0);
            boolean allPlaced = found == Collections.frequency(fixed.values(), letter);
            if (usedUp.contains(letter) && found == 0) {
                absent.add(alphabet.capital(letter));
            } else if (usedUp.contains(letter) && allPlaced) {
                spent.add("any further " + alphabet.capital(letter));
            }
        }
        return Lists.joined(absent, spent);
    }
}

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
import terminalwordle.games.wordle.rules.Clue;
import terminalwordle.games.wordle.rules.Demand;
import terminalwordle.games.wordle.rules.Difficulty;
import terminalwordle.messages.As;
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
        Message placed = As.semicolons(fixedLetters());
        Message loose = As.semicolons(lettersWithoutAPlace());
        Message out = As.commas(lettersOut());
        List<Message> sentences = new ArrayList<>();
        if (!placed.isEmpty()) {
            sentences.add(WordingSays.FIXED.with(placed));
        }
        if (!loose.isEmpty()) {
            sentences.add(WordingSays.IN_THE_WORD.with(loose));
        }
        if (!out.isEmpty()) {
            sentences.add(WordingSays.OUT.with(out));
        }
        if (sentences.isEmpty()) {
            sentences.add(WordingSays.NOTHING_KNOWN);
        }
        return sentences;
    }

    private Message named(char letter) {
        return As.letter(alphabet.shown(letter));
    }

    private List<Message> fixedLetters() {
        List<Message> parts = new ArrayList<>();
        fixed.forEach((place, letter) -> parts.add(WordingSays.PLACE_IS.with(As.count(place + 1L), named(letter))));
        return parts;
    }

    private List<Message> lettersWithoutAPlace() {
        List<Message> parts = new ArrayList<>();
        copies.forEach((letter, found) -> {
            int placed = Collections.frequency(fixed.values(), letter);
            if (found > placed) {
                parts.add(withWrongPlaces(copiesOf(letter, found - placed, placed), letter));
            }
        });
        return parts;
    }

    private Message copiesOf(char letter, int loose, int placed) {
        Message count = As.count(loose);
        Message name = named(letter);
        boolean exact = usedUp.contains(letter);
        if (placed > 0 && exact) {
            return WordingSays.EXACT_MORE_COPIES.with(count, name);
        }
        if (placed > 0) {
            return WordingSays.MORE_COPIES.with(count, name);
        }
        if (exact) {
            return WordingSays.EXACT_COPIES.with(count, name);
        }
        if (loose > 1) {
            return WordingSays.COPIES.with(count, name);
        }
        return name;
    }

    private Message withWrongPlaces(Message looseCopies, char letter) {
        List<Message> places = new ArrayList<>();
        for (int place : wrongPlaces.getOrDefault(letter, Set.of())) {
            places.add(As.count(place + 1L));
        }
        if (places.isEmpty()) {
            return looseCopies;
        }
        return WordingSays.NOT_IN_PLACES.with(looseCopies, As.anyOf(places));
    }

    private List<Message> lettersOut() {
        List<Message> absent = new ArrayList<>();
        List<Message> spent = new ArrayList<>();
        for (char letter : alphabet.letters().toCharArray()) {
            int found = copies.getOrDefault(letter, 0);
            boolean allPlaced = found == Collections.frequency(fixed.values(), letter);
            if (usedUp.contains(letter) && found == 0) {
                absent.add(named(letter));
            } else if (usedUp.contains(letter) && allPlaced) {
                spent.add(WordingSays.ANY_FURTHER.with(named(letter)));
            }
        }
        return Lists.joined(absent, spent);
    }
}

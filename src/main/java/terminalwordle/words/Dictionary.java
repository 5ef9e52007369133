package terminalwordle.words;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import terminalwordle.base.Lists;

/** The words that count. It reads lazily, but always gives the same answers, so pure code may ask it. */
public final class Dictionary {
    private final Language language;
    private final Optional<DictionaryFile> builtIn;
    private final List<String> own;
    private final Map<String, Set<String>> loadedLists = new ConcurrentHashMap<>();

    private final Map<Integer, Grades> grades = new ConcurrentHashMap<>();

    private Dictionary(Language language, Optional<DictionaryFile> builtIn, List<String> own) {
        this.language = language;
        this.builtIn = builtIn;
        this.own = WordSet.of(own);
    }

    public static Dictionary builtIn(Language language) {
        return new Dictionary(language, Optional.of(new DictionaryFile(language)), List.of());
    }

    public static Dictionary of(Language language, List<String> words) {
        return new Dictionary(language, Optional.empty(), words);
    }

    public Dictionary with(List<String> more) {
        return new Dictionary(language, builtIn, own.isEmpty() ? more : Lists.joined(own, more));
    }

    /** Reads the words up to a length now, ahead of need. */
    public void load(int length) {
        builtInOfLength(length);
    }

    public boolean contains(String word) {
        return own.contains(word)
                || (builtIn.isPresent() && builtIn.get().ofLength(word.length()).find(word) >= 0);
    }

    /** The built-in grades, which hold for a player's own dictionary too. */
    public Grades grades(int length) {
        return grades.computeIfAbsent(
                length,
                key -> new Grades(
                        language,
                        builtIn.orElseGet(() -> new DictionaryFile(language)).ofLength(length),
                        length));
    }

    /** Whether an ordinary player knows a word. The player's own words count as known. */
    public boolean wellKnown(String word) {
        return own.contains(word) || grades(word.length()).familiarity(word).wellKnown();
    }

    /** The words of one length that count, and may not be shown. */
    public List<String> neverShown(int length) {
        return neverShown().stream()
                .filter(word -> word.length() == length && !mayShow(word))
                .toList();
    }

    /** False for the built-in dictionary's obscenities and slurs, which count when typed but are never offered. */
    public boolean mayShow(String word) {
        return builtIn.isEmpty() || own.contains(word) || !neverShown().contains(word);
    }

    /** The words of one length that pass a test and may be shown, in alphabetical order. */
    public List<String> showable(int length, Predicate<String> test) {
        List<String> passing = new ArrayList<>();
        for (String word : builtInOfLength(length)) {
            if (test.test(word)) {
                passing.add(word);
            }
        }
        return withOwn(passing, length, test);
    }

    /** The showable words of one length that use only the given letters, each any number of times. */
    public List<String> showableFrom(String letters, int length) {
        List<String> packed =
                builtIn.isPresent() ? builtIn.get().ofLength(length).madeOf(letters) : List.of();
        return withOwn(packed, length, word -> word.chars().allMatch(letter -> letters.indexOf(letter) >= 0));
    }

    /** The showable ones among some built-in words, and the player's own words that pass the test. */
    private List<String> withOwn(List<String> packed, int length, Predicate<String> test) {
        List<String> words = new ArrayList<>();
        Set<String> hidden = neverShown();
        for (String word : packed) {
            if (!hidden.contains(word) && !own.contains(word)) {
                words.add(word);
            }
        }
        int alreadySorted = words.size();
        for (String word : own) {
            if (word.length() == length && test.test(word)) {
                words.add(word);
            }
        }
        if (words.size() > alreadySorted) {
            Collections.sort(words);
        }
        return words;
    }

    private List<String> builtInOfLength(int length) {
        return builtIn.isPresent() ? builtIn.get().ofLength(length) : List.of();
    }

    private Set<String> neverShown() {
        return loadedLists.computeIfAbsent(
                language.file("never-shown.txt"), name -> new HashSet<>(Resources.linesIfAny(name)));
    }
}

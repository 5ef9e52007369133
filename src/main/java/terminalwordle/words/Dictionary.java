package terminalwordle.words;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import terminalwordle.base.Lists;
import terminalwordle.base.Typos;
import terminalwordle.words.grades.Familiarity;

/** The words that count. It reads lazily, but always gives the same answers, so pure code may ask it. */
public final class Dictionary {
    private static final int MOST_NEAREST_WORDS = 3;

    private final Language language;
    private final Optional<DictionaryFile> builtIn;
    private final List<String> own;
    private final GradeFiles gradeFiles;
    private final Map<Integer, Grades> grades = new ConcurrentHashMap<>();
    private Optional<Set<String>> hiddenWords = Optional.empty();

    private Dictionary(Language language, Optional<DictionaryFile> builtIn, List<String> own) {
        this.language = language;
        this.builtIn = builtIn;
        this.own = WordSet.of(own);
        gradeFiles = new GradeFiles(language);
    }

    public static Dictionary builtIn(Language language) {
        return new Dictionary(language, Optional.of(new DictionaryFile(language)), List.of());
    }

    /** Makes a dictionary of only the player's own words. */
    public static Dictionary of(Language language, List<String> words) {
        return new Dictionary(language, Optional.empty(), words);
    }

    public Dictionary with(List<String> more) {
        if (own.isEmpty()) {
            // Joining would copy the list, which may have millions of words.
            return new Dictionary(language, builtIn, more);
        }
        return new Dictionary(language, builtIn, Lists.joined(own, more));
    }

    /** Reads the words up to a length now, so that a later question is answered at once. */
    public void load(int length) {
        if (builtIn.isPresent()) {
            builtIn.get().loadUpTo(length);
        }
    }

    public boolean contains(String word) {
        if (own.contains(word)) {
            return true;
        }
        if (builtIn.isEmpty()) {
            return false;
        }
        PackedWords sameLength = builtIn.get().ofLength(word.length());
        return sameLength.find(word) >= 0;
    }

    /** Tells whether the player supplied a word, in a file of any kind. */
    public boolean isOwn(String word) {
        return own.contains(word);
    }

    /** Tells whether the built-in words include any of a length. Outside English only a few lengths are covered. */
    public boolean covers(int length) {
        return !builtInOfLength(length).isEmpty();
    }

    /** Returns the built-in grades, which hold for a player's own dictionary too. */
    public Grades grades(int length) {
        return grades.computeIfAbsent(length, this::readGrades);
    }

    private Grades readGrades(int length) {
        DictionaryFile file = builtIn.orElse(new DictionaryFile(language));
        return new Grades(gradeFiles, file.ofLength(length), length);
    }

    /** Tells whether an ordinary player knows a word. The player's own words count as known. */
    public boolean wellKnown(String word) {
        return familiarity(word).wellKnown();
    }

    /** Tells whether a word is in daily use. Outside English only the answers are graded as well known, so more words count. */
    public boolean inDailyUse(String word) {
        if (language.english()) {
            return wellKnown(word);
        }
        return familiarity(word).everyday();
    }

    /** Lists the words of one length that count, but may not be shown. */
    public List<String> neverShown(int length) {
        return hiddenWords().stream()
                .filter(word -> word.length() == length && !mayShow(word))
                .toList();
    }

    /** The built-in dictionary's obscenities and slurs count when they are typed, but are never shown or offered. */
    public boolean mayShow(String word) {
        return builtIn.isEmpty() || own.contains(word) || !hiddenWords().contains(word);
    }

    /** Lists the words of one length that pass a test and may be shown, in alphabetical order. */
    public List<String> showable(int length, Predicate<String> test) {
        List<String> passing = new ArrayList<>();
        for (String word : builtInOfLength(length)) {
            if (test.test(word)) {
                passing.add(word);
            }
        }
        return withOwn(passing, length, test);
    }

    /**
     * Lists up to three words that a mistyped word may have been meant as: those with the fewest slips first, and the
     * most familiar first among equals. The word must be folded, and is never among them itself.
     */
    public List<String> nearest(String word) {
        int slips = Typos.slipsAllowed(word);
        List<String> near = new ArrayList<>();
        for (int length = word.length() - slips; length <= word.length() + slips; length++) {
            near.addAll(near(word, length));
        }
        return likeliestMeant(word, near);
    }

    /** Does as {@link #nearest} does, but offers only words that are as long as the mistyped one. */
    public List<String> nearestOfItsLength(String word) {
        return likeliestMeant(word, near(word, word.length()));
    }

    private List<String> near(String typed, int length) {
        if (typed.isEmpty() || length < 1) {
            return List.of();
        }
        return showable(length, word -> !word.equals(typed) && Typos.isNear(typed, word));
    }

    private List<String> likeliestMeant(String typed, List<String> near) {
        Comparator<String> likeliestFirst = Typos.nearestFirst(typed).thenComparing(this::familiarity);
        return near.stream()
                .filter(word -> familiarity(word) != Familiarity.NOT_FOR_CLASS)
                .sorted(likeliestFirst)
                .limit(MOST_NEAREST_WORDS)
                .toList();
    }

    /** No word is more familiar to a player than one of their own. */
    public Familiarity familiarity(String word) {
        if (own.contains(word)) {
            return Familiarity.BASIC;
        }
        return grades(word.length()).familiarity(word);
    }

    /** Lists the showable words of one length that use only the given letters, each any number of times. */
    public List<String> showableFrom(String letters, int length) {
        List<String> passing = List.of();
        if (builtIn.isPresent()) {
            passing = builtIn.get().ofLength(length).madeOf(letters);
        }
        return withOwn(passing, length, word -> usesOnly(letters, word));
    }

    private static boolean usesOnly(String letters, String word) {
        return word.chars().allMatch(letter -> letters.indexOf(letter) >= 0);
    }

    /** Merges the showable ones among some built-in words with the player's own words that pass the test. */
    private List<String> withOwn(List<String> builtInWords, int length, Predicate<String> test) {
        List<String> words = new ArrayList<>();
        Set<String> hidden = hiddenWords();
        for (String word : builtInWords) {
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
        if (builtIn.isEmpty()) {
            return List.of();
        }
        return builtIn.get().ofLength(length);
    }

    private synchronized Set<String> hiddenWords() {
        if (hiddenWords.isEmpty()) {
            List<String> lines = Resources.linesIfAny(language.file("never-shown.txt"));
            hiddenWords = Optional.of(new HashSet<>(lines));
        }
        return hiddenWords.get();
    }
}

package terminalwordle.games.wordle.coach;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import terminalwordle.base.Lists;
import terminalwordle.games.wordle.rules.Clue;
import terminalwordle.games.wordle.rules.Demand;
import terminalwordle.games.wordle.rules.PlayableWords;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.games.wordle.rules.Wordle;
import terminalwordle.words.Dictionary;
import terminalwordle.words.Grades;
import terminalwordle.words.grades.Familiarity;
import terminalwordle.words.grades.Likelihood;

/** The words that the coach reasons with: those that may be the answer, how likely each is, and those to try out. */
public final class Vocabulary {
    /** Where the possible answers are taken from. */
    private enum AnswerPool {
        /** The answer is one of the answer list, all of whose words are equally likely. */
        LIST,
        /** The answer may be any word of the dictionary, and some words are likelier than others. */
        DICTIONARY
    }

    /** This many tries stand in for no limit at all. */
    private static final int AMPLE_TRIES = 30;

    /** A word that is not well known is offered only if its chance of being the answer is above this. */
    private static final double CONTENDER_CHANCE = 0.02;

    /** While an everyday word still fits, a rarer one needs this much greater chance. */
    private static final double RARE_CONTENDER_CHANCE = 0.5;

    /** A dictionary has few well-known words if less than one in this many is well known. */
    private static final int FEW_KNOWN = 10;

    /** In a dictionary with fewer words than this, every word is worth trying. */
    private static final int SMALL_DICTIONARY = 100;

    private final PlayableWords lists;
    private final Rules rules;
    private final Grades grades;
    private final AnswerPool pool;
    private final List<String> alsoPossible;

    /** What the player knows of the answer's letters, apart from any clues. */
    private final List<Demand> letters;

    /** The words that fit each run of clues that has been asked about. */
    private final Map<String, Candidates> found = new HashMap<>();

    /** Listing the whole dictionary takes time, so it is done at the first need. */
    private Optional<List<String>> dictionary = Optional.empty();

    private Optional<List<String>> probes = Optional.empty();

    private Vocabulary(PlayableWords lists, Rules rules, AnswerPool pool, List<String> alsoPossible) {
        this(lists, rules, pool, alsoPossible, List.of());
    }

    private Vocabulary(
            PlayableWords lists, Rules rules, AnswerPool pool, List<String> alsoPossible, List<Demand> letters) {
        this.letters = letters;
        this.lists = lists;
        this.rules = rules;
        this.pool = pool;
        this.alsoPossible = alsoPossible;
        grades = lists.words().dictionary().grades(rules.length());
    }

    /** The vocabulary for a puzzle from the answer list, all of whose words are equally likely. */
    public static Vocabulary ofList(PlayableWords lists, Rules rules) {
        return new Vocabulary(lists, rules, AnswerPool.LIST, List.of());
    }

    /**
     * The vocabulary for a game played elsewhere. Any word may be the answer, unless the player has named the list.
     *
     * @param alsoPossible words that are known to be answers there, whether or not the dictionary has them
     */
    public static Vocabulary elsewhere(PlayableWords lists, Rules rules, List<String> alsoPossible) {
        boolean listNamed = lists.words().answerFile().isPresent();
        AnswerPool pool = listNamed ? AnswerPool.LIST : AnswerPool.DICTIONARY;
        return new Vocabulary(lists, rules, pool, alsoPossible);
    }

    /** The vocabulary for a hint, which may use the game's list. A friend may have set a word that the list lacks. */
    static Vocabulary forHints(PlayableWords lists, Wordle game) {
        if (lists.answers(game.rules()).containsAll(game.answers())) {
            return ofList(lists, game.rules());
        }
        return new Vocabulary(lists, game.rules(), AnswerPool.DICTIONARY, game.answers());
    }

    /**
     * The vocabulary by which a game is judged, wherever it was played. The player cannot see a built-in list, so any word
     * may be the answer. A word file is their own, and then it counts.
     */
    public static Vocabulary toJudge(PlayableWords lists, Wordle game) {
        if (lists.words().answerFile().isPresent()) {
            return forHints(lists, game);
        }
        Dictionary dictionary = lists.words().dictionary();
        List<String> unnamed = game.answers().stream()
                .filter(word -> !dictionary.contains(word) || !dictionary.mayShow(word))
                .toList();
        return new Vocabulary(lists, game.rules(), AnswerPool.DICTIONARY, unnamed);
    }

    /** Returns this vocabulary with one more word that may be the answer. */
    public Vocabulary alsoAllowing(String word) {
        return new Vocabulary(lists, rules, pool, Lists.plus(alsoPossible, word), letters);
    }

    /** Returns this vocabulary for a player who knows some things of the answer without a clue to show for them. */
    Vocabulary knowing(List<Demand> known) {
        return new Vocabulary(lists, rules, pool, alsoPossible, known);
    }

    List<Demand> letters() {
        return letters;
    }

    /** Tells whether a word agrees with some clues and with the letters that are known. */
    boolean fits(List<Clue> clues, String word) {
        return Clue.allFit(clues, word) && Demand.allMetBy(letters, word);
    }

    /** Returns text that is the same for two vocabularies of the same lists only if they give the same advice. */
    public String description() {
        return rules.language().stored() + " " + rules.length() + " " + rules.limit() + " " + rules.boards() + " "
                + rules.difficulty() + " " + pool + " " + alsoPossible;
    }

    /** Returns how many tries are left after some have been used. Past the limit, the coach plays on as if there were none. */
    public int triesLeft(int used) {
        if (rules.absurd() || used >= rules.tries()) {
            return AMPLE_TRIES;
        }
        return rules.tries() - used;
    }

    /** Tells whether people know a word, which is so of far more words than are good to offer unasked. */
    boolean peopleKnow(String word) {
        return familiarity(word).everyday() || grades.likelihood(word) != Likelihood.OBSCURE;
    }

    /** Returns the words that are worth offering for their chance of being the answer, even if they are not well known. */
    Set<String> contenders(List<Candidates.Candidate> fitting) {
        boolean everydayFits =
                fitting.stream().anyMatch(answer -> familiarity(answer.word()).everyday());
        boolean knownFits = fitting.stream().anyMatch(answer -> peopleKnow(answer.word()));
        Set<String> contenders = new HashSet<>();
        for (Candidates.Candidate answer : fitting) {
            if (answer.chance() <= CONTENDER_CHANCE || (knownFits && !peopleKnow(answer.word()))) {
                continue;
            }
            boolean rare = everydayFits && !familiarity(answer.word()).everyday();
            if (!rare || answer.chance() > RARE_CONTENDER_CHANCE) {
                contenders.add(answer.word());
            }
        }
        return contenders;
    }

    boolean mayOffer(String word, Set<String> contenders) {
        return !builtIn() || contenders.contains(word) || familiarity(word).wellKnown();
    }

    public Rules rules() {
        return rules;
    }

    public boolean listKnown() {
        return pool == AnswerPool.LIST;
    }

    boolean builtIn() {
        return !lists.words().own();
    }

    /** The player's own answers count as known. */
    Familiarity familiarity(String word) {
        Familiarity familiarity = grades.familiarity(word);
        if (familiarity.wellKnown() || builtIn()) {
            return familiarity;
        }
        if (lists.answers(rules).contains(word)) {
            return Familiarity.KNOWN;
        }
        return familiarity;
    }

    /** The words that fit some clues. If none of a known list does, the rest of the dictionary is searched. */
    public Candidates candidates(List<Clue> clues) {
        return found.computeIfAbsent(key(clues), unseen -> search(clues));
    }

    private static String key(List<Clue> clues) {
        StringBuilder key = new StringBuilder();
        for (Clue clue : clues) {
            key.append(clue.guess()).append(clue.colours());
        }
        return key.toString();
    }

    private Candidates search(List<Clue> clues) {
        if (listKnown()) {
            List<String> listed = fitting(clues, lists.answers(rules));
            if (!listed.isEmpty()) {
                return fromList(listed);
            }
        }
        return fromDictionary(clues);
    }

    /** Narrowing down what fitted one clue ago is much quicker than going through the dictionary again. */
    private List<String> showableFitting(List<Clue> clues) {
        if (!clues.isEmpty() && !listKnown()) {
            Candidates before = found.get(key(Lists.withoutLast(clues)));
            if (before != null) {
                return fitting(clues, before.alphabetical());
            }
        }
        return lists.showableGuesses(rules.length(), word -> fits(clues, word));
    }

    private Candidates fromList(List<String> words) {
        List<Candidates.Candidate> likeliest = LikeliestFirst.ofAList(words, grades);
        Collections.sort(words);
        boolean widened = false;
        return new Candidates(likeliest, words, widened, Candidates.Unnamed.NONE);
    }

    private Candidates fromDictionary(List<Clue> clues) {
        List<String> words = showableFitting(clues);
        List<String> unnamed = fitting(clues, lists.words().dictionary().neverShown(rules.length()));
        for (String word : fitting(clues, alsoPossible)) {
            unnamed.remove(word);
            if (!words.contains(word)) {
                words.add(word);
            }
        }
        List<Candidates.Candidate> likeliest = LikeliestFirst.ofTheDictionary(words, grades);
        boolean widened = listKnown() || likeliest.stream().noneMatch(Candidates.Candidate::likely);
        Collections.sort(words);
        return new Candidates(likeliest, words, widened, unnamed(unnamed, likeliest));
    }

    private Candidates.Unnamed unnamed(List<String> words, List<Candidates.Candidate> named) {
        if (words.isEmpty()) {
            return Candidates.Unnamed.NONE;
        }
        double weight = words.stream().mapToDouble(grades::weight).sum();
        double weightOfNamed = 0;
        if (!named.isEmpty()) {
            // A word's chance is its weight divided by the total, so any one word gives the total back.
            weightOfNamed = grades.weight(named.get(0).word()) / named.get(0).chance();
        }
        return new Candidates.Unnamed(words.size(), weight / (weight + weightOfNamed));
    }

    /** Returns how likely a word is to be the answer, in proportion to the others. */
    double weight(String word) {
        if (listKnown()) {
            return 1;
        }
        return grades.weight(word);
    }

    boolean isLikely(String word) {
        return grades.likely(word);
    }

    private List<String> fitting(List<Clue> clues, List<String> words) {
        List<String> fitting = new ArrayList<>();
        for (String word : words) {
            if (fits(clues, word)) {
                fitting.add(word);
            }
        }
        return fitting;
    }

    /**
     * The words that are worth guessing even if they cannot be the answer. They are the well-known ones or, in a
     * dictionary with few of those, all of its words.
     */
    List<String> probes() {
        if (probes.isEmpty()) {
            probes = Optional.of(legal(findProbes()));
        }
        return probes.get();
    }

    /** In hard mode the known letters bind a guess, as the clues that showed them would. */
    private List<String> legal(List<String> words) {
        List<Demand> binding = letters.stream()
                .filter(demand -> demand.bindsIn(rules.difficulty()))
                .toList();
        if (binding.isEmpty()) {
            return words;
        }
        return words.stream().filter(word -> Demand.allMetBy(binding, word)).toList();
    }

    private List<String> findProbes() {
        if (builtIn()) {
            return grades.wellKnown();
        }
        List<String> all = dictionary();
        List<String> known =
                all.stream().filter(word -> familiarity(word).wellKnown()).toList();
        boolean fewKnown = FEW_KNOWN * known.size() < all.size();
        if (fewKnown || all.size() < SMALL_DICTIONARY) {
            return all;
        }
        return known;
    }

    /** Narrows down clues that no word fits together, by dropping each clue without which the others still conflict. */
    public List<Clue> conflict(List<Clue> clues) {
        List<Clue> needed = new ArrayList<>(clues);
        for (int i = needed.size() - 1; i >= 0; i--) {
            Clue dropped = needed.remove(i);
            if (!fitting(needed, dictionary()).isEmpty()) {
                needed.add(i, dropped);
            }
        }
        return needed;
    }

    private List<String> dictionary() {
        if (dictionary.isEmpty()) {
            dictionary = Optional.of(lists.showableGuesses(rules.length()));
        }
        return dictionary.get();
    }
}

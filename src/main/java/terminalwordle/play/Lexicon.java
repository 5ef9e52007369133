package terminalwordle.play;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import terminalwordle.hangman.Hangman;
import terminalwordle.scrabble.Tiles;
import terminalwordle.solver.Candidates;
import terminalwordle.solver.Coach;
import terminalwordle.solver.Openings;
import terminalwordle.solver.Suggestion;
import terminalwordle.store.WordFile;
import terminalwordle.wordle.Clue;
import terminalwordle.wordle.Rules;
import terminalwordle.words.Dictionary;
import terminalwordle.words.FrozenLists;
import terminalwordle.words.Problem;

/** The words in force: the built-in lists, or the player's own files in their place. It always answers the same way. */
public final class Lexicon {
    private static final int TILE_WORDS = -1;
    private static final int SECRETS = -2;

    private final Dictionary dictionary;
    private final Optional<WordFile> answerFile;
    private final Optional<List<String>> dictionaryWords;
    private final Map<Integer, List<String>> answersByLength = new ConcurrentHashMap<>();

    /** What the answer file gives each use, so that it is parsed once: by word length, or one of the keys above. */
    private final Map<Integer, WordFile.Reading> readings = new ConcurrentHashMap<>();

    private Optional<Dictionary> widened = Optional.empty();

    /** {@code extraWords} are those of {@code words.txt}. */
    public Lexicon(Optional<WordFile> answerFile, Optional<List<String>> dictionaryWords, List<String> extraWords) {
        this.answerFile = answerFile;
        this.dictionaryWords = dictionaryWords;
        Dictionary base = dictionaryWords.isPresent() ? Dictionary.of(dictionaryWords.get()) : Dictionary.builtIn();
        this.dictionary = extraWords.isEmpty() ? base : base.with(extraWords);
    }

    public static Lexicon builtIn() {
        return new Lexicon(Optional.empty(), Optional.empty(), List.of());
    }

    /** Whether a word file is in force, which makes every game practice. */
    public boolean own() {
        return answerFile.isPresent() || dictionaryWords.isPresent();
    }

    /** What the answer file gives a Wordle of these rules, if there is such a file. */
    public Optional<WordFile.Reading> answerReading(Rules rules) {
        if (answerFile.isEmpty()) {
            return Optional.empty();
        }
        String kind = rules.length() == Rules.ANY_LENGTH ? "usable word" : rules.length() + "-letter word";
        return Optional.of(reading(answerFile.get(), rules).requiring(kind));
    }

    private WordFile.Reading reading(WordFile file, Rules rules) {
        return readings.computeIfAbsent(rules.length(), length -> file.words(rules::admitsLength));
    }

    public Optional<WordFile.Reading> secretReading() {
        return answerFile.map(file -> readings.computeIfAbsent(SECRETS, key -> file.phrases(Lexicon::secretOrNothing))
                .requiring("usable secret"));
    }

    public Optional<WordFile.Reading> tileWordReading() {
        return answerFile.map(file -> readings.computeIfAbsent(
                        TILE_WORDS, all -> file.words(length -> length >= Tiles.SHORTEST_WORD))
                .requiring("usable word"));
    }

    private static String secretOrNothing(String entry) {
        try {
            return Hangman.secretFrom(entry);
        } catch (Problem unusable) {
            return "";
        }
    }

    /** The possible answers of a Wordle, in the order of their puzzle numbers. */
    public List<String> answers(Rules rules) {
        if (answerFile.isPresent()) {
            return answerReading(rules).orElseThrow().words();
        }
        List<String> answers = answersByLength.get(rules.length());
        if (answers == null) {
            answers = FrozenLists.answers(rules.length());
            answersByLength.put(rules.length(), answers);
        }
        return answers;
    }

    void load(int length) {
        dictionary.load(length);
    }

    /** Every possible answer is a legal guess, whatever the dictionary. */
    public boolean isGuess(String word) {
        return dictionary.contains(word)
                || (own() && answersOfLength(word.length()).contains(word));
    }

    private List<String> answersOfLength(int length) {
        if (answerFile.isPresent()) {
            return reading(answerFile.get(), Rules.STANDARD.withLength(length)).words();
        }
        return FrozenLists.LENGTHS.contains(length) ? answers(Rules.STANDARD.withLength(length)) : List.of();
    }

    /** The guesses that the solver may offer, in alphabetical order. */
    public List<String> showableGuesses(int length) {
        return (own() ? dictionary.with(answersOfLength(length)) : dictionary).showable(length, word -> true);
    }

    public Coach coach(Rules rules) {
        Optional<Suggestion> opening = own() ? Optional.empty() : Openings.find(rules.length(), rules.difficulty());
        return new Coach(answers(rules), showableGuesses(rules.length()), rules.difficulty(), opening);
    }

    public Candidates candidates(Rules rules, List<Clue> clues) {
        return Candidates.of(clues, answers(rules), () -> showableGuesses(rules.length()));
    }

    List<String> secrets() {
        return answerFile.isPresent() ? secretReading().orElseThrow().words() : FrozenLists.hangmanSecrets();
    }

    /** The words that count in Scrabble, and that Hangman's hint draws on. */
    public synchronized Dictionary dictionary() {
        if (widened.isEmpty()) {
            widened = Optional.of(
                    answerFile.isPresent()
                            ? dictionary.with(
                                    answerFile.get().words(length -> true).words())
                            : dictionary);
        }
        return widened.get();
    }

    /** The words, one of which every dealt hand holds. */
    List<String> dealtWords() {
        if (answerFile.isPresent()) {
            return tileWordReading().orElseThrow().words();
        }
        return dictionaryWords.isPresent() ? dictionaryWords.get() : FrozenLists.scrabbleDeal();
    }
}

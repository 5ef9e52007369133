package terminalwordle.words;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import terminalwordle.base.Lists;

/** The words in force: the built-in lists, or the player's own files in their place. It always answers the same way. */
public final class WordLists {
    private final Dictionary dictionary;
    private final Optional<WordFile> answerFile;
    private final Optional<WordFile.Reading> dictionaryFile;
    private final Map<Integer, List<String>> frozenAnswers = new ConcurrentHashMap<>();
    private Optional<Dictionary> withAnswers = Optional.empty();

    /** {@code extraWords} are those of {@code words.txt}. */
    public WordLists(
            Optional<WordFile> answerFile, Optional<WordFile.Reading> dictionaryFile, List<String> extraWords) {
        this.answerFile = answerFile;
        this.dictionaryFile = dictionaryFile;
        Dictionary base =
                dictionaryFile.isPresent() ? Dictionary.of(dictionaryFile.get().words()) : Dictionary.builtIn();
        dictionary = extraWords.isEmpty() ? base : base.with(extraWords);
    }

    public static WordLists builtIn() {
        return new WordLists(Optional.empty(), Optional.empty(), List.of());
    }

    /** Whether a word file is in force, which makes every game practice. */
    public boolean own() {
        return answerFile.isPresent() || dictionaryFile.isPresent();
    }

    public Optional<WordFile> answerFile() {
        return answerFile;
    }

    public Optional<WordFile.Reading> dictionaryFile() {
        return dictionaryFile;
    }

    public List<String> frozenAnswers(int length) {
        if (!frozenAnswers.containsKey(length)) {
            frozenAnswers.put(length, FrozenLists.answers(length));
        }
        return frozenAnswers.getOrDefault(length, List.of());
    }

    public Dictionary dictionary() {
        return dictionary;
    }

    /** The dictionary, and every word of the answer file. */
    public synchronized Dictionary everyWord() {
        if (withAnswers.isEmpty()) {
            withAnswers = answerFile.map(
                    file -> dictionary.with(file.words(WordFile.ANY_LENGTH).words()));
        }
        return withAnswers.orElse(dictionary);
    }

    /** What to tell the player about the files, given what a game took from the answer file. */
    public List<String> summaries(Optional<WordFile.Reading> answers) {
        List<String> ofAnswers = answers.isPresent() ? List.of(answers.get().summary()) : List.of();
        return dictionaryFile.isPresent()
                ? Lists.plus(ofAnswers, dictionaryFile.get().summary())
                : ofAnswers;
    }
}

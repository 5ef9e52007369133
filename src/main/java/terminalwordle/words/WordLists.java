package terminalwordle.words;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import terminalwordle.base.Lists;

/** The words in force in one language: its built-in lists, or the player's own files in their place. It always answers the same way. */
public final class WordLists {
    private final Language language;
    private final Dictionary dictionary;
    private final Optional<WordFile> answerFile;
    private final Optional<WordFile.Reading> dictionaryFile;
    private final Map<Integer, List<String>> frozenAnswers = new ConcurrentHashMap<>();
    private final Map<Language, WordLists> otherLanguages = new ConcurrentHashMap<>();
    private Optional<Dictionary> withAnswers = Optional.empty();

    private WordLists(
            Language language,
            Optional<WordFile> answerFile,
            Optional<WordFile.Reading> dictionaryFile,
            List<String> extraWords) {
        this.language = language;
        this.answerFile = answerFile;
        this.dictionaryFile = dictionaryFile;
        Dictionary base = dictionaryFile.isPresent()
                ? Dictionary.of(language, dictionaryFile.get().words())
                : Dictionary.builtIn(language);
        dictionary = extraWords.isEmpty() || !language.english() ? base : base.with(extraWords);
    }

    public static WordLists builtIn() {
        return new WordLists(Language.ENGLISH, Optional.empty(), Optional.empty(), List.of());
    }

    /** The files are read in the language that is named, or else in the one that they declare or need. */
    public static WordLists of(Optional<String> named, Optional<WordFile> answers, Optional<WordFile> dictionary) {
        if (answers.isEmpty() && dictionary.isEmpty()) {
            return builtIn();
        }
        List<WordFile> files =
                Stream.concat(answers.stream(), dictionary.stream()).toList();
        Optional<Language> language = named.or(() -> files.stream()
                        .flatMap(file -> file.declaredLanguage().stream())
                        .findFirst())
                .or(() -> Optional.of(Language.CUSTOM)
                        .filter(custom -> files.get(0).needsItsOwnAlphabet()))
                .map(name -> name.equalsIgnoreCase(Language.CUSTOM)
                        ? Language.madeOf(files.stream().map(WordFile::letters).collect(Collectors.joining()))
                        : Language.named(name));
        UnaryOperator<WordFile> read = file -> language.map(file::in).orElse(file);
        Optional<WordFile> answerFile = answers.map(read);
        Language played = language.filter(other -> !other.english())
                .map(other -> other.spelling(answerFile.map(WordFile::spellings).orElse(Map.of())))
                .orElse(Language.ENGLISH);
        return new WordLists(
                played,
                answerFile,
                dictionary.map(read).map(file -> file.words(WordFile.ANY_LENGTH).requiring("usable word")),
                List.of());
    }

    /** With the words of {@code words.txt}, which are English. */
    public WordLists with(List<String> extraWords) {
        return new WordLists(language, answerFile, dictionaryFile, extraWords);
    }

    public Language language() {
        return language;
    }

    /** These lists or, for another language, its built-in ones. */
    public WordLists in(Language wanted) {
        if (!wanted.equals(language) && !otherLanguages.containsKey(wanted)) {
            otherLanguages.putIfAbsent(wanted, new WordLists(wanted, Optional.empty(), Optional.empty(), List.of()));
        }
        return otherLanguages.getOrDefault(wanted, this);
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
            frozenAnswers.put(length, FrozenLists.answers(language, length));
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

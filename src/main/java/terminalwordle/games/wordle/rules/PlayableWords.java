package terminalwordle.games.wordle.rules;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import terminalwordle.parsing.Range;
import terminalwordle.words.Dictionary;
import terminalwordle.words.WordFile;
import terminalwordle.words.WordLists;

/** The answers and the legal guesses that some word lists give. */
public record PlayableWords(WordLists words) {
    /** The playable words in the language that some rules name. */
    public static PlayableWords of(WordLists words, Rules rules) {
        return new PlayableWords(words.in(rules.language()));
    }

    /** What the answer file gives these rules, if there is such a file. */
    public Optional<WordFile.Reading> reading(Rules rules) {
        Optional<WordFile> file = words.answerFile();
        if (file.isEmpty()) {
            return Optional.empty();
        }
        WordFile.Reading reading = file.get().words(rules.lengths());
        if (rules.length() == Rules.ANY_LENGTH) {
            return Optional.of(reading.requiringAWord());
        }
        return Optional.of(reading.requiringAWordOf(rules.length()));
    }

    /** The possible answers, in the order of their puzzle numbers. */
    public List<String> answers(Rules rules) {
        if (words.answerFile().isPresent()) {
            return reading(rules).orElseThrow().words();
        }
        return words.frozenAnswers(rules.length());
    }

    /** Every possible answer is a legal guess, whatever the dictionary. With no dictionary, any letters are one. */
    public boolean isGuess(String word) {
        boolean noDictionary =
                words.language().custom() && words.dictionaryFile().isEmpty();
        if (noDictionary || words.dictionary().contains(word)) {
            return true;
        }
        return words.own() && answersOfLength(word.length()).contains(word);
    }

    private List<String> answersOfLength(int length) {
        if (words.answerFile().isPresent()) {
            return words.answerFile().get().words(new Range(length, length)).words();
        }
        return words.frozenAnswers(length);
    }

    /** The guesses that the solver may offer, in alphabetical order. */
    public List<String> showableGuesses(int length) {
        return showableGuesses(length, word -> true);
    }

    public List<String> showableGuesses(int length, Predicate<String> test) {
        Dictionary dictionary = words.dictionary();
        if (words.own()) {
            dictionary = dictionary.with(answersOfLength(length));
        }
        return dictionary.showable(length, test);
    }
}

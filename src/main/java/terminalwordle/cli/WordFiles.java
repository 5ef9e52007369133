package terminalwordle.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import terminalwordle.play.Lexicon;
import terminalwordle.play.Request;
import terminalwordle.store.WordFile;
import terminalwordle.wordle.Rules;
import terminalwordle.words.Lists;

/** Reads the files named by {@code --words} and {@code --dictionary}, and says what was read. */
final class WordFiles {
    private final Lexicon lexicon;
    private final List<String> summaries = new ArrayList<>();

    WordFiles(Arguments arguments, List<String> extraWords) {
        Optional<WordFile> answers = arguments.has(Option.WORDS)
                ? Optional.of(WordFile.read(arguments.value(Option.WORDS)))
                : Optional.empty();
        Optional<List<String>> dictionary = Optional.empty();
        if (arguments.has(Option.DICTIONARY)) {
            WordFile.Reading reading = WordFile.read(arguments.value(Option.DICTIONARY))
                    .words(length -> true)
                    .requiring("usable word");
            summaries.add(reading.summary());
            dictionary = Optional.of(reading.words());
        }
        lexicon = new Lexicon(answers, dictionary, extraWords);
    }

    /** The words for a command that only solves or reviews, after saying on standard error what was read. */
    static Lexicon forSolver(Arguments arguments, Rules rules, Surroundings world, boolean ascii) {
        WordFiles files = new WordFiles(arguments, List.of());
        files.summaries(rules).forEach(summary -> world.tell(summary, ascii));
        return files.lexicon;
    }

    Lexicon lexicon() {
        return lexicon;
    }

    /** What a Wordle takes from the files. */
    private List<String> summaries(Rules rules) {
        return with(lexicon.answerReading(rules));
    }

    /** What any game takes from the files. */
    List<String> summaries(Request request) {
        if (request instanceof Request.ForWordle wordle) {
            return summaries(wordle.rules());
        }
        return with(request instanceof Request.ForHangman ? lexicon.secretReading() : lexicon.tileWordReading());
    }

    private List<String> with(Optional<WordFile.Reading> answers) {
        return answers.isPresent() ? Lists.joined(List.of(answers.get().summary()), summaries) : summaries;
    }
}

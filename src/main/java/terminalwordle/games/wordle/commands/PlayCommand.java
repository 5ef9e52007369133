package terminalwordle.games.wordle.commands;

import java.util.List;
import terminalwordle.base.Lists;
import terminalwordle.base.Problem;
import terminalwordle.base.Range;
import terminalwordle.base.Text;
import terminalwordle.command.Arguments;
import terminalwordle.command.Command;
import terminalwordle.command.Option;
import terminalwordle.engine.Request;
import terminalwordle.games.wordle.play.Challenge;
import terminalwordle.games.wordle.play.WordleRequest;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.store.Settings;
import terminalwordle.words.FrozenLists;

/** The command without a name. */
public final class PlayCommand extends Command.Playing {
    private static final Option CODE = Option.of("code", "CODE", "Play a friend's challenge");

    public PlayCommand() {
        super(
                "",
                "[SEED]",
                "Play Wordle: resume, or start a random puzzle, or puzzle SEED",
                WordleOptions.around(
                        List.of(Option.SEED, Option.WORD, CODE),
                        Lists.joined(List.of(WordleOptions.ABSURD), Option.LISTS)));
    }

    @Override
    public Request request(Arguments arguments, Settings settings, boolean interactive) {
        for (Option other : WordleOptions.around(
                List.of(Option.SEED, Option.WORD), List.of(WordleOptions.ABSURD, Option.WORDS, Option.LANGUAGE))) {
            arguments.exclude(CODE, "the code carries its own word and rules", other);
        }
        arguments.exclude(Option.WORD, "each chooses the answer", Option.SEED);
        if (arguments.has(CODE)) {
            return Challenge.fromCode(arguments.value(CODE)).request();
        }
        Rules rules = WordleOptions.withAnswers(WordleOptions.rules(arguments), arguments);
        if (!arguments.has(Option.WORD)) {
            return new WordleRequest.Classic(rules, arguments.seed());
        }
        Range lengths = rules.length() == Rules.ANY_LENGTH ? Rules.OWN_LENGTHS : FrozenLists.LENGTHS;
        String word = WordleOptions.word(arguments.value(Option.WORD), lengths, rules.alphabet());
        if (!rules.lengths().contains(word.length())) {
            throw Problem.usage(Text.quoted(word) + " has " + word.length() + " letters, not " + rules.length()
                    + "; to play it, use --length " + word.length());
        }
        return new WordleRequest.GivenWord(rules, word, false);
    }
}

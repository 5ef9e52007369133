package terminalwordle.games.wordle.commands;

import java.util.List;
import terminalwordle.base.Lists;
import terminalwordle.base.Problem;
import terminalwordle.command.Arguments;
import terminalwordle.command.Command;
import terminalwordle.command.Invocation;
import terminalwordle.command.Option;
import terminalwordle.games.wordle.play.Challenge;
import terminalwordle.plain.Output;
import terminalwordle.words.FrozenLists;

/** {@code challenge}. */
public final class ChallengeCommand extends Command.Printing {
    public ChallengeCommand() {
        super(
                "challenge",
                "WORD",
                "Print a code with which a friend can play your word",
                Lists.plus(WordleOptions.ONE_BOARD, Option.LANGUAGE));
    }

    @Override
    public void run(Arguments arguments, Invocation invocation) {
        if (arguments.operands().isEmpty()) {
            throw Problem.usage("name the word to hide: wordle challenge WORD");
        }
        String word = WordleOptions.word(
                arguments.operands().get(0),
                FrozenLists.LENGTHS,
                arguments.language().alphabet());
        Output output = invocation.output();
        output.line(new Challenge(word, WordleOptions.rulesFor(arguments, List.of(word))).code());
        output.flush();
    }
}

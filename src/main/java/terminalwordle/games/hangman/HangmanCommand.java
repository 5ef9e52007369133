package terminalwordle.games.hangman;

import java.util.List;
import java.util.Optional;
import terminalwordle.base.Lists;
import terminalwordle.command.Arguments;
import terminalwordle.command.Command;
import terminalwordle.command.Option;
import terminalwordle.engine.Request;
import terminalwordle.games.hangman.rules.Hangman;
import terminalwordle.store.Settings;

/** {@code hangman}. */
final class HangmanCommand extends Command.Playing {
    private static final Option TWO_PLAYER = Option.of("two-player", "", "One player types the secret unseen");

    HangmanCommand() {
        super(
                "hangman",
                "[SEED]",
                "Play Hangman",
                Lists.joined(List.of(Option.SEED, Option.WORD, TWO_PLAYER), Option.LISTS));
    }

    @Override
    public Request request(Arguments arguments, Settings settings, boolean interactive) {
        arguments.exclude(Option.WORD, "each chooses the secret", Option.SEED, TWO_PLAYER);
        arguments.exclude(TWO_PLAYER, "each chooses the secret", Option.SEED, Option.WORDS);
        Optional<String> secret = arguments.has(Option.WORD)
                ? Optional.of(Hangman.secretFrom(
                        arguments.value(Option.WORD), arguments.language().alphabet()))
                : Optional.empty();
        return new HangmanRequest(arguments.language(), arguments.seed(), secret, arguments.has(TWO_PLAYER), 0);
    }
}

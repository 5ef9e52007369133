package terminalwordle.games.scrabble;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import terminalwordle.base.Lists;
import terminalwordle.command.Arguments;
import terminalwordle.command.Command;
import terminalwordle.command.Option;
import terminalwordle.engine.Request;
import terminalwordle.engine.Strength;
import terminalwordle.games.scrabble.rules.Tiles;
import terminalwordle.store.Settings;

/** {@code scrabble}. */
final class ScrabbleCommand extends Command.Playing {
    private static final Option HANDS = Option.of("hands", "N", "The number of hands, 1 to 100");
    private static final Option SIZE = Option.of(ScrabbleRequest.HAND_SIZE, "N", "The tiles in a hand, 3 to 15 (7)");
    private static final Option HAND = Option.of("hand", "TILES", "Practise on these tiles, such as 'acfi*tx'");

    private static final List<Option> OPTIONS =
            Lists.joined(List.of(Option.SEED, HANDS, SIZE, HAND, Option.VERSUS, Option.LEVEL), Option.LISTS);

    ScrabbleCommand() {
        super("scrabble", "[SEED]", "Make words from hands of tiles", OPTIONS);
    }

    @Override
    public Request request(Arguments arguments, Settings settings, boolean interactive) {
        arguments.exclude(HAND, "the tiles set the size", SIZE);
        Optional<String> tiles =
                arguments.has(HAND) ? Optional.of(Tiles.handFrom(arguments.value(HAND))) : Optional.empty();
        Strength level = arguments.level(Strength.BEST);
        OptionalLong seed = arguments.seed();
        OptionalInt hands = arguments.number(HANDS, ScrabbleGame.HANDS);
        OptionalInt size = OptionalInt.of(settings.get(ScrabbleRequest.HAND_SIZE));
        ScrabbleRequest.requireEnglish(arguments.language());
        return new ScrabbleRequest(
                seed, hands, size, tiles, arguments.has(Option.VERSUS), Optional.of(level), ScrabbleGame.Totals.NONE);
    }
}

package terminalwordle.games.scrabble;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import terminalwordle.base.Audience;
import terminalwordle.base.Lists;
import terminalwordle.bridge.Raw;
import terminalwordle.command.Arguments;
import terminalwordle.command.Operands;
import terminalwordle.command.Option;
import terminalwordle.command.Options;
import terminalwordle.command.PlayingCommand;
import terminalwordle.engine.game.Strength;
import terminalwordle.frontend.Request;
import terminalwordle.games.scrabble.rules.Tiles;
import terminalwordle.settings.Settings;

/** Starts a series of Scrabble hands. */
final class ScrabbleCommand extends PlayingCommand {
    private static final Option HANDS = Option.valued("hands", "N", Raw.of("The number of hands, 1 to 100"));
    private static final Option SIZE =
            Option.valued(ScrabbleRequest.HAND_SIZE, "N", Raw.of("The tiles in a hand, 3 to 15 (7)"));
    private static final Option HAND =
            Option.valued("hand", "TILES", Raw.of("Practise on these tiles, such as 'acfi*tx'"));
    private static final List<Option> OPTIONS =
            Lists.joined(List.of(Options.SEED, HANDS, SIZE, HAND, Options.VERSUS, Options.LEVEL), Options.LISTS);

    ScrabbleCommand() {
        super("scrabble", Operands.SEED, Raw.of("Make words from hands of tiles"), OPTIONS);
    }

    @Override
    public Request request(Arguments arguments, Settings settings, Audience player) {
        arguments.exclude(HAND, Raw.of("the tiles set the size"), SIZE);
        Optional<String> tiles = arguments.given(HAND).map(Tiles::handFrom);
        Strength level = arguments.level(Strength.BEST);
        OptionalLong seed = arguments.seed();
        OptionalInt hands = arguments.number(HANDS, ScrabbleGame.HANDS);
        OptionalInt size = OptionalInt.of(settings.get(ScrabbleRequest.HAND_SIZE));
        ScrabbleRequest.requireEnglish(arguments.language());
        boolean versus = arguments.has(Options.VERSUS);
        return new ScrabbleRequest(seed, hands, size, tiles, versus, Optional.of(level), ScrabbleGame.Totals.NONE);
    }
}

package terminalwordle.games.wordle.commands;

import java.util.List;
import java.util.OptionalInt;
import terminalwordle.base.Audience;
import terminalwordle.base.Lists;
import terminalwordle.bridge.Raw;
import terminalwordle.command.Arguments;
import terminalwordle.command.Operands;
import terminalwordle.command.Option;
import terminalwordle.command.Options;
import terminalwordle.command.PlayingCommand;
import terminalwordle.frontend.Request;
import terminalwordle.games.wordle.match.Match;
import terminalwordle.games.wordle.match.MatchRequest;
import terminalwordle.settings.Settings;

/** Starts a match by wins or by points. */
public final class MatchCommand extends PlayingCommand {
    private static final Option WINS = Option.valued("wins", "N", Raw.of("The wins that take the match (3)"));
    private static final Option POINTS =
            Option.switchOf("points", Raw.of("Play for points: the fewer tries, the more"));
    private static final Option TARGET = Option.valued("target", "N", Raw.of("The points that take the match (20)"));
    private static final List<Option> OPTIONS = WordleOptions.around(
            List.of(Options.SEED, WINS, POINTS, TARGET), Lists.plus(Options.LISTS, WordleOptions.DRAFTING));

    public MatchCommand() {
        super("match", Operands.SEED, Raw.of("Play Wordle up to a number of wins or points"), OPTIONS);
    }

    @Override
    public Request request(Arguments arguments, Settings settings, Audience player) {
        arguments.exclude(WINS, Raw.of("a match is played for wins or for points"), POINTS, TARGET);
        arguments.require(POINTS, TARGET);
        Match.Scoring scoring = Match.Scoring.WINS;
        OptionalInt target = arguments.number(WINS, Match.TARGETS);
        if (arguments.has(POINTS)) {
            scoring = Match.Scoring.POINTS;
            target = arguments.number(TARGET, Match.TARGETS);
        }
        // A person is asked for a missing target. A script's first line is a guess, so it gets the usual one.
        if (target.isEmpty() && player == Audience.SCRIPT) {
            target = OptionalInt.of(scoring.usualTarget());
        }
        return new MatchRequest(WordleOptions.playableRules(arguments), arguments.seed(), scoring, target);
    }
}

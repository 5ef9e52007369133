package terminalwordle.games.wordle.commands;

import java.util.List;
import java.util.OptionalInt;
import terminalwordle.base.Audience;
import terminalwordle.base.Lists;
import terminalwordle.command.Arguments;
import terminalwordle.command.Operands;
import terminalwordle.command.Option;
import terminalwordle.command.Options;
import terminalwordle.command.PlayingCommand;
import terminalwordle.frontend.Request;
import terminalwordle.games.wordle.match.Match;
import terminalwordle.games.wordle.match.MatchRequest;
import terminalwordle.messages.As;
import terminalwordle.settings.Settings;

/** Starts a match by wins or by points. */
public final class MatchCommand extends PlayingCommand {
    private static final Option WINS =
            Option.valued("wins", "N", WordleCommandSays.WINS_HELP.with(As.count(Match.Scoring.WINS.usualTarget())));
    private static final Option POINTS = Option.switchOf("points", WordleCommandSays.POINTS_HELP);
    private static final Option TARGET = Option.valued(
            "target", "N", WordleCommandSays.TARGET_HELP.with(As.count(Match.Scoring.POINTS.usualTarget())));
    private static final List<Option> OPTIONS = WordleOptions.around(
            List.of(Options.SEED, WINS, POINTS, TARGET), Lists.plus(Options.LISTS, WordleOptions.DRAFTING));

    public MatchCommand() {
        super("match", Operands.SEED, WordleCommandSays.MATCH_HELP, OPTIONS);
    }

    @Override
    public Request request(Arguments arguments, Settings settings, Audience player) {
        arguments.exclude(WINS, WordleCommandSays.WINS_OR_POINTS, POINTS, TARGET);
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

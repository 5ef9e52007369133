package terminalwordle.games.wordle.commands;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import terminalwordle.base.Audience;
import terminalwordle.command.Arguments;
import terminalwordle.command.Operands;
import terminalwordle.command.Option;
import terminalwordle.command.Options;
import terminalwordle.command.PlayingCommand;
import terminalwordle.frontend.Request;
import terminalwordle.games.wordle.puzzle.Dailies;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.games.wordle.single.DailyRequest;
import terminalwordle.settings.Settings;

/** Starts the daily puzzle of today or of an earlier date. */
public final class DailyCommand extends PlayingCommand {

    private static final List<Option> OPTIONS =
            WordleOptions.around(List.of(WordleOptions.DATE), List.of(Options.LANGUAGE, WordleOptions.DRAFTING));

    public DailyCommand() {
        super("daily", Operands.NONE, WordleCommandSays.DAILY_HELP, OPTIONS);
    }

    @Override
    public Request request(Arguments arguments, Settings settings, Audience player) {
        Rules rules = WordleOptions.playableRules(arguments);
        Optional<LocalDate> date = arguments.given(WordleOptions.DATE).map(Dailies::parse);
        return new DailyRequest(rules, date);
    }
}

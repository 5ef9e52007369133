package terminalwordle.history;

import java.time.LocalDate;
import java.time.YearMonth;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import terminalwordle.base.Lists;
import terminalwordle.base.Text;
import terminalwordle.command.Option;
import terminalwordle.engine.game.FinishedGame;
import terminalwordle.history.months.Months;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.messages.Problem;

/**
 * Which games of a history to list.
 *
 * @param names tell the player what was asked for; there are none if every game was
 * @param options ask the command for the same games
 * @param month is the month whose calendar goes with them
 */
public record Selection(
        List<Message> names, List<String> options, Optional<YearMonth> month, Predicate<FinishedGame> takes) {
    static final Selection EVERY_GAME = new Selection(List.of(), List.of(), Optional.empty(), game -> true);

    private static final Option MONTH_OPTION = Option.valued("month", "YYYY-MM", HistorySays.MONTH_OPTION);
    private static final Option FIND_OPTION = Option.valued("find", "WORD", HistorySays.FIND_OPTION);
    static final ByOption BY_MONTH = new ByOption(MONTH_OPTION, (typed, today) -> ofMonth(monthTyped(typed)));
    static final ByOption BY_WORD = new ByOption(FIND_OPTION, (typed, today) -> ofWord(typed));

    /** No game has a longer word or phrase. */
    private static final int LONGEST_SEARCH = 200;

    private static final String MONTH = "(\\d{4})-(0?[1-9]|1[0-2])";
    private static final String MONTH_BEFORE_ITS_YEAR = "^(\\d{1,2})[./](\\d{4})$";

    /**
     * An option of the history that selects games.
     *
     * @param meaning reads the option's value on some day, or throws a {@link Problem}
     */
    public record ByOption(Option option, BiFunction<String, LocalDate, Selection> meaning) {}

    public static Selection of(Message name, String option, Predicate<FinishedGame> takes) {
        return new Selection(List.of(name), List.of(option), Optional.empty(), takes);
    }

    static YearMonth monthTyped(String typed) {
        // Every command loads this class for its options, so the pattern is compiled only here.
        String yearFirst = Text.strip(typed).replaceFirst(MONTH_BEFORE_ITS_YEAR, "$2-$1");
        Matcher written = Pattern.compile(MONTH).matcher(yearFirst);
        if (!written.matches()) {
            throw Problem.usage(HistorySays.NOT_A_MONTH.with(As.quoted(typed)));
        }
        return YearMonth.of(Integer.parseInt(written.group(1)), Integer.parseInt(written.group(2)));
    }

    static Selection ofMonth(YearMonth month) {
        return new Selection(
                List.of(As.month(month)),
                List.of(MONTH_OPTION.flag() + " " + month),
                Optional.of(month),
                game -> Months.monthOf(game).equals(Optional.of(month)));
    }

    static Selection ofWord(String typed) {
        String word = Text.strip(typed);
        if (word.isEmpty() || word.length() > LONGEST_SEARCH) {
            throw Problem.usage(HistorySays.NOT_A_SEARCH.with(As.count(LONGEST_SEARCH)));
        }
        boolean safeInAShell = word.chars().allMatch(Character::isLetterOrDigit);
        String argument = safeInAShell ? word : "\"" + word + "\"";
        return of(As.quoted(word), FIND_OPTION.flag() + " " + argument, game -> game.isFoundBy(word));
    }

    /** Selects the games that both do. */
    Selection and(Selection other) {
        return new Selection(
                Lists.joined(names, other.names),
                Lists.joined(options, other.options),
                month.or(other::month),
                takes.and(other.takes));
    }

    boolean isEveryGame() {
        return names.isEmpty();
    }
}

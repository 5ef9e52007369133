package terminalwordle.games.wordle.puzzle;

import java.time.Duration;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Optional;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.games.wordle.rules.Wordle;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.messages.Problem;
import terminalwordle.parsing.Range;

/** The daily puzzle: one for each local calendar date. */
public final class Dailies {
    public static final LocalDate FIRST = LocalDate.of(2026, 1, 1);

    /** The numbers that a stored daily may have. */
    static final Range NUMBERS = new Range(0, 3_000_000);

    private static final long MINUTE = 60_000;

    /** Fixes the dailies' own order through the answers. Changing it would change every daily. */
    private static final long ORDER_SEED = 20_260_101;

    private Dailies() {}

    /** Counts calendar days, never elapsed time, so a change of the clocks cannot shift it. */
    public static long number(LocalDate date) {
        return date.toEpochDay() - FIRST.toEpochDay();
    }

    public static LocalDate date(long number) {
        return FIRST.plusDays(number);
    }

    public static LocalDate parse(String text) {
        try {
            return LocalDate.parse(text);
        } catch (DateTimeParseException e) {
            throw Problem.usage(PuzzleSays.NOT_A_DATE.with(As.quoted(text)));
        }
    }

    /** Throws a {@link Problem} if there is no daily for the date, or if its day has not come. */
    public static void requireOpen(LocalDate date, LocalDate today) {
        if (date.isBefore(FIRST)) {
            throw Problem.usage(PuzzleSays.BEFORE_THE_FIRST_DAILY.with(As.date(date), As.date(FIRST)));
        }
        if (date.isAfter(today)) {
            throw Problem.usage(PuzzleSays.DAILY_IN_THE_FUTURE.with(As.date(date), As.date(today)));
        }
    }

    public static Wordle deal(Rules rules, List<String> answers, LocalDate date) {
        PuzzleList list = new PuzzleList(rules, answers);
        return list.deal(list.numberInShuffledOrder(ORDER_SEED, number(date)));
    }

    /**
     * Returns the time until the next daily, which is zero if that is already out. There is nothing to wait for unless
     * the puzzle is today's daily, or was when the sitting began.
     */
    public static Optional<Duration> untilNext(Puzzle puzzle, ZonedDateTime now) {
        boolean onTime = puzzle.origin() == Puzzle.Origin.DAILY;
        boolean todays = puzzle.origin().daily() && puzzle.number() == number(now.toLocalDate());
        if (!onTime && !todays) {
            return Optional.empty();
        }
        ZonedDateTime next = date(puzzle.number() + 1).atStartOfDay(now.getZone());
        if (now.isAfter(next)) {
            return Optional.of(Duration.ZERO);
        }
        return Optional.of(Duration.between(now, next));
    }

    /** The minutes are rounded up, so that the countdown never shows zero while there is time left. */
    public static Message countdown(Duration wait) {
        long millis = wait.toMillis();
        if (millis <= 0) {
            return PuzzleSays.NEW_DAILY_IS_OUT;
        }
        long minutes = (millis + MINUTE - 1) / MINUTE;
        return PuzzleSays.NEXT_DAILY.with(As.minutes(minutes));
    }
}

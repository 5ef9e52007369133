package terminalwordle.games.wordle.logbook;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.messages.As;
import terminalwordle.messages.Problem;
import terminalwordle.words.WordLists;

/** Reads a player's history, which has a game on each line: {@code 2024-06-04 crane moist argue}. */
public final class HistoryText {
    public static final int MOST_BYTES = 16 << 20;
    private static final int MOST_GAMES = 50_000;

    private HistoryText() {}

    /** Throws a {@link Problem} that names the first bad line. Blank lines, and those that start with #, are passed over. */
    public static List<LoggedGame> read(String text, Rules rules, WordLists lists, LocalDate today) {
        List<LoggedGame> games = new ArrayList<>();
        Iterator<String> lines = text.lines().iterator();
        for (int number = 1; lines.hasNext(); number++) {
            List<String> words = LoggedGame.words(lines.next());
            if (words.isEmpty() || words.get(0).startsWith("#")) {
                continue;
            }
            if (games.size() == MOST_GAMES) {
                throw Problem.failure(LogbookSays.TOO_MANY_GAMES.with(As.count(MOST_GAMES)));
            }
            try {
                LocalDate date = LoggedGame.date(words.get(0), today);
                LoggedGame game = LoggedGame.read(String.join(" ", words.subList(1, words.size())), date, rules);
                games.add(game.checkedIn(lists, Insisting.ON_THE_LINE));
            } catch (Problem problem) {
                throw Problem.failure(LogbookSays.BAD_LINE.with(As.count(number), problem.line()));
            }
        }
        if (games.isEmpty()) {
            throw Problem.failure(LogbookSays.NO_GAMES_IN_THE_INPUT);
        }
        return games;
    }
}

package terminalwordle.games.wordle.logbook;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import terminalwordle.base.JsonObject;
import terminalwordle.frontend.Choice;
import terminalwordle.games.wordle.puzzle.PastGame;
import terminalwordle.games.wordle.puzzle.Puzzle;
import terminalwordle.games.wordle.record.WordleScoreboard;
import terminalwordle.games.wordle.review.Review;
import terminalwordle.games.wordle.review.ReviewReport;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.messages.Problem;
import terminalwordle.messages.Report;
import terminalwordle.parsing.Range;
import terminalwordle.words.Language;
import terminalwordle.words.WordLists;

/** The player's finished Wordles, newest first and numbered from 1. */
public final class History {
    /** A terminal's list stops here, or its newest games would scroll out of sight. */
    private static final int MOST_IN_LINES = 20;

    private static final int MOST_ON_THE_SCREEN = 5000;

    private final WordleScoreboard record;
    private final List<PastGame> games;

    public History(WordleScoreboard record) {
        this.record = record;
        games = new ArrayList<>(record.pastGames());
        Collections.reverse(games);
    }

    /** Returns the page for the full screen, on which Enter opens a game's review. */
    public static Choice page() {
        return new Choice.WorkOut(session -> {
            History history = new History(WordleScoreboard.of(session.record()));
            return new Choice.Read(history.report(
                    MOST_ON_THE_SCREEN, session.language(), session.now().toLocalDate()));
        });
    }

    /** Reads line mode's {@code :history}, which lists the latest games or, with a number, reviews that one. */
    public static Choice ofCommand(List<String> arguments) {
        return new Choice.WorkOut(session -> {
            History history = new History(WordleScoreboard.of(session.record()));
            if (arguments.isEmpty()) {
                return new Choice.Read(
                        history.inLines(session.language(), session.now().toLocalDate(), LogbookSays.HOW_TO_REVIEW));
            }
            return new Choice.Read(review(history.game(arguments.get(0))));
        });
    }

    /** Returns the game whose number the player typed, or throws a {@link Problem}. */
    public Puzzle game(String number) {
        if (games.isEmpty()) {
            throw Problem.failure(LogbookSays.NOTHING_TO_REVIEW);
        }
        int wanted = new Range(1, games.size()).parseInt(LogbookSays.NUMBER_OF_THE_GAME, number);
        return restored(games.get(wanted - 1));
    }

    private static Puzzle restored(PastGame game) {
        return game.puzzle().orElseThrow(() -> Problem.failure(LogbookSays.MOVES_MAKE_NO_SENSE));
    }

    private static Report review(Puzzle puzzle) {
        Review review = Review.of(puzzle.wordle(), WordLists.builtIn());
        return ReviewReport.of(review, puzzle.hints(), Message.NONE);
    }

    /** Returns the calendar and the latest games, for a terminal without the full screen. */
    public Report inLines(Language language, LocalDate today, Message pointer) {
        return inLines(MOST_IN_LINES, language, today, pointer);
    }

    /** Returns the calendar and every game. */
    public Report inFull(Language language, LocalDate today, Message pointer) {
        return inLines(games.size(), language, today, pointer);
    }

    private Report inLines(int most, Language language, LocalDate today, Message pointer) {
        Report report = report(most, language, today);
        if (games.isEmpty()) {
            return report;
        }
        return report.followedBy(pointer);
    }

    private Report report(int most, Language language, LocalDate today) {
        if (games.isEmpty()) {
            return Report.paragraphs(LogbookSays.HISTORY, LogbookSays.NO_FINISHED_GAMES);
        }
        List<Report.Line> lines = new ArrayList<>(new DailyCalendar(record, language, today).lines());
        List<HistoryRow> rows = rows(most);
        List<Message> kinds = kindsAmong(rows);
        for (HistoryRow row : rows) {
            lines.add(row.line(new Report.Link(() -> review(restored(row.game()))), rows.size(), kinds));
        }
        if (rows.size() < games.size()) {
            lines.add(Report.Line.text(LogbookSays.MORE_GAMES.with(As.count(games.size() - rows.size()))));
        }
        return new Report(LogbookSays.HISTORY, lines);
    }

    private List<HistoryRow> rows(int most) {
        List<HistoryRow> rows = new ArrayList<>();
        for (int index = 0; index < Math.min(most, games.size()); index++) {
            rows.add(new HistoryRow(index + 1, games.get(index)));
        }
        return rows;
    }

    /** Returns each kind once, since every row measures them all. */
    private static List<Message> kindsAmong(List<HistoryRow> rows) {
        Map<String, Message> kinds = new HashMap<>();
        for (HistoryRow row : rows) {
            kinds.put(row.game().kind(), row.game().kindTitle());
        }
        return List.copyOf(kinds.values());
    }

    public JsonObject json() {
        return new JsonObject()
                .withObjects(
                        "games",
                        rows(games.size()).stream().map(HistoryRow::json).toList());
    }
}

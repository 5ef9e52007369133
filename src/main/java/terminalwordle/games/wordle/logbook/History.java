package terminalwordle.games.wordle.logbook;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import terminalwordle.base.JsonObject;
import terminalwordle.base.Text;
import terminalwordle.bridge.Raw;
import terminalwordle.frontend.Choice;
import terminalwordle.games.wordle.puzzle.PastGame;
import terminalwordle.games.wordle.puzzle.Puzzle;
import terminalwordle.games.wordle.record.WordleScoreboard;
import terminalwordle.games.wordle.review.Review;
import terminalwordle.games.wordle.review.ReviewReport;
import terminalwordle.games.wordle.wording.WordleWording;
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
    private static final int KIND_WIDTH = 11;
    private static final int WORD_WIDTH = 5;
    private static final String EMPTY = "No finished games yet.";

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
                return new Choice.Read(history.inLines(
                        session.language(), session.now().toLocalDate(), ":history 1 reviews the newest."));
            }
            return new Choice.Read(review(history.game(arguments.get(0))));
        });
    }

    /** Returns the game whose number the player typed, or throws a {@link Problem}. */
    public Puzzle game(String number) {
        if (games.isEmpty()) {
            throw Problem.failure(Raw.of("there is no finished game to review yet"));
        }
        return restored(games.get(new Range(1, games.size()).parseInt(Raw.of("the number of the game"), number) - 1));
    }

    private static Puzzle restored(PastGame game) {
        return game.puzzle().orElseThrow(() -> Problem.failure(Raw.of("that game's moves make no sense")));
    }

    private static Report review(Puzzle puzzle) {
        Review review = Review.of(puzzle.wordle(), WordLists.builtIn());
        return ReviewReport.of(review, puzzle.hints(), Message.NONE);
    }

    /** Returns the calendar and the latest games, for a terminal without the full screen. */
    public Report inLines(Language language, LocalDate today, String pointer) {
        return inLines(MOST_IN_LINES, language, today, pointer);
    }

    /** Returns the calendar and every game. */
    public Report inFull(Language language, LocalDate today, String pointer) {
        return inLines(games.size(), language, today, pointer);
    }

    private Report inLines(int most, Language language, LocalDate today, String pointer) {
        Report report = report(most, language, today);
        if (games.isEmpty()) {
            return report;
        }
        return report.followedBy(Raw.of(pointer));
    }

    private Report report(int most, Language language, LocalDate today) {
        if (games.isEmpty()) {
            return Report.paragraphs(Raw.of("History"), Raw.of(EMPTY));
        }
        List<Report.Line> lines = new ArrayList<>();
        // The caption comes first, or the tries would be read as dates.
        lines.add(Report.Line.text(Raw.of(" Tries in each day's daily, or X for a loss:"))
                .unspoken());
        lines.add(new DailyCalendar(record, language, today).table());
        lines.add(Report.Line.BLANK);
        int listed = Math.min(most, games.size());
        for (int index = 0; index < listed; index++) {
            PastGame game = games.get(index);
            Report.Piece link = new Report.Link(() -> review(restored(game)));
            String row = row(index, listed, kindForAPerson(game), game.rules().language()::spelled);
            String brief = game.date() + " " + game.answer() + " " + game.score();
            Report.Piece table = new Report.Table(
                    List.of(Report.Line.of(link, Report.words(Raw.of(row)))),
                    List.of(Report.Line.of(link, Report.words(Raw.of(brief)))));
            lines.add(Report.Line.of(table).spokenAs(Raw.of(sentence(index))));
        }
        if (listed < games.size()) {
            String more = (games.size() - listed) + " more; ";
            lines.add(Report.Line.text(Raw.of(more + "wordle history --all lists them.")));
        }
        return new Report(Raw.of("History"), lines);
    }

    private String sentence(int index) {
        PastGame game = games.get(index);
        List<String> facts =
                Raw.text(WordleWording.facts(game.rules(), Raw.of(game.date()), Raw.of(kindForAPerson(game))));
        List<String> answers = Text.split(game.answer(), ',').stream()
                .map(game.rules().language()::spelled)
                .toList();
        String result = game.entry().won() ? "won in " + game.entry().score() : "lost";
        return "Game " + (index + 1) + ", " + String.join(", ", facts) + ": " + String.join(", ", answers) + ", "
                + result;
    }

    /** Returns a line for every game. */
    public List<String> pipedLines() {
        if (games.isEmpty()) {
            return List.of(EMPTY);
        }
        return IntStream.range(0, games.size())
                .mapToObj(index -> row(index, games.size(), games.get(index).kind(), word -> word))
                .toList();
    }

    private static String kindForAPerson(PastGame game) {
        return game.logged() ? "logged" : game.kind();
    }

    private String row(int index, int listed, String kind, UnaryOperator<String> spelling) {
        PastGame game = games.get(index);
        String number = Text.padLeft(index + 1, Integer.toString(listed).length());
        String answers = String.join(
                ",", Text.split(game.answer(), ',').stream().map(spelling).toList());
        String row = number + "  " + game.date() + "  " + Text.padRight(kind, KIND_WIDTH)
                + Text.padRight(answers, WORD_WIDTH) + "  " + game.score();
        List<String> variant = Raw.text(WordleWording.facts(game.rules()));
        if (variant.isEmpty()) {
            return row;
        }
        return row + "  " + String.join(", ", variant);
    }

    public JsonObject json() {
        List<JsonObject> objects = new ArrayList<>();
        for (PastGame game : games) {
            objects.add(new JsonObject()
                    .with("date", game.date())
                    .with("answer", game.answer())
                    .withStrings("guesses", game.guesses())
                    .with("kind", game.kind())
                    .with("won", game.entry().won())
                    .with("language", game.rules().language().code()));
        }
        return new JsonObject().withObjects("games", objects);
    }
}

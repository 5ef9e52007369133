package terminalwordle.games.wordle.assist;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import terminalwordle.base.Text;
import terminalwordle.bridge.Raw;
import terminalwordle.engine.game.Game;
import terminalwordle.engine.game.GameId;
import terminalwordle.engine.game.Move;
import terminalwordle.engine.game.Outcome;
import terminalwordle.engine.game.Reviewable;
import terminalwordle.engine.session.Session;
import terminalwordle.frontend.Choice;
import terminalwordle.games.wordle.coach.Advice;
import terminalwordle.games.wordle.coach.AdviceText;
import terminalwordle.games.wordle.game.FinishedWordle;
import terminalwordle.games.wordle.logbook.LogRequest;
import terminalwordle.games.wordle.logbook.LoggedGame;
import terminalwordle.games.wordle.notation.ClueText;
import terminalwordle.games.wordle.notation.SheetText;
import terminalwordle.games.wordle.puzzle.Puzzle;
import terminalwordle.games.wordle.puzzle.WordleSettings;
import terminalwordle.games.wordle.rules.Clue;
import terminalwordle.games.wordle.rules.ClueSheet;
import terminalwordle.games.wordle.rules.Difficulty;
import terminalwordle.games.wordle.rules.PlayableWords;
import terminalwordle.games.wordle.rules.Refusal;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.games.wordle.rules.Wordle;
import terminalwordle.games.wordle.wording.WordleWording;
import terminalwordle.messages.Problem;
import terminalwordle.messages.Report;
import terminalwordle.settings.Settings;
import terminalwordle.words.WordLists;

/**
 * Help with a game that is being played elsewhere: the clues so far. It is never saved or counted.
 *
 * @param date the day on which it began, which is the game's date even if it ends after midnight
 */
public record Assist(Rules rules, ClueSheet sheet, LocalDate date) implements Game<Assist> {
    /** Adds a guess that was coloured on the full screen, with a clue for each unsolved board. Line mode types text. */
    record Add(List<Clue> row) implements Move {}

    /** Takes the last clue back. */
    record Undo() implements Move {}

    @Override
    public Outcome<Assist> apply(Move move, WordLists words, Settings settings) {
        if (move instanceof Move.Enter enter) {
            return addTyped(enter.text());
        }
        if (move instanceof Add add) {
            return longer(sheet.plus(add.row()));
        }
        if (move instanceof Undo) {
            return undo();
        }
        if (move.changes(WordleSettings.HARD)) {
            Difficulty difficulty = settings.get(WordleSettings.HARD);
            return Outcome.of(new Assist(rules.withDifficulty(difficulty), sheet, date));
        }
        if (move.isBasic() && settings.spoken()) {
            return Outcome.unchanged(Raw.of(":board gives the advice."));
        }
        if (move.isBasic()) {
            return Outcome.unchanged(Raw.of("The advice is already in view."));
        }
        return Outcome.unchanged();
    }

    private Outcome<Assist> addTyped(String text) {
        try {
            return longer(SheetText.added(sheet, text, rules.alphabet()));
        } catch (Problem problem) {
            return Outcome.refused(problem.sentence());
        }
    }

    private Outcome<Assist> longer(ClueSheet longer) {
        if (longer.rows() == sheet.rows()) {
            return Outcome.unchanged();
        }
        if (longer.guesses().stream().anyMatch(guess -> guess.length() != rules.length())) {
            return Outcome.refused(WordleWording.refusal(Refusal.Fault.TOO_LONG, rules));
        }
        if (longer.rows() > ClueText.MOST_CLUES) {
            return Outcome.refused(Raw.of("There can be at most " + ClueText.MOST_CLUES + " clues."));
        }
        return Outcome.of(new Assist(rules, longer, date));
    }

    private Outcome<Assist> undo() {
        if (sheet.rows() == 0) {
            return Outcome.refused(Raw.of("There is no clue to take back."));
        }
        return Outcome.of(new Assist(rules, sheet.after(sheet.rows() - 1), date));
    }

    AdviceText advice(Session session) {
        Advice advice = Advice.after(sheet, PlayableWords.of(session.words(), rules), rules);
        return new AdviceText(advice, rules.language());
    }

    String verdict() {
        String solved = "Solved in " + Text.count(sheet.rows(), "try", "tries") + ".";
        if (finishedGame().isEmpty() && Rules.TRIES.contains(sheet.rows())) {
            return solved + " Some colours were copied wrongly, so there is no review.";
        }
        return solved;
    }

    @Override
    public Stage stage() {
        return sheet.unsolved().isEmpty() ? Stage.OVER : Stage.PLAYING;
    }

    /** Returns the game that the clues tell of, once every answer is known, unless some colours do not fit it. */
    Optional<Wordle> finishedGame() {
        if (!over() || !Rules.TRIES.contains(sheet.rows())) {
            return Optional.empty();
        }
        Wordle game = Wordle.start(rules.withTries(Math.max(rules.tries(), sheet.rows())), sheet.found());
        for (String guess : sheet.guesses()) {
            // Colours that were copied wrongly may have hidden an earlier win.
            if (!game.over()) {
                game = game.guess(guess);
            }
        }
        if (!ClueSheet.of(game).equals(sheet)) {
            return Optional.empty();
        }
        return Optional.of(game);
    }

    @Override
    public Optional<Reviewable> reviewable() {
        GameId practice = new GameId("assist", true);
        return finishedGame().map(game -> FinishedWordle.of(Puzzle.start(practice, Puzzle.Origin.GIVEN, 0, game)));
    }

    @Override
    public Report help() {
        Report.Line aim = Report.Line.text(
                Raw.of(
                        "Play your Wordle wherever you like, and copy each guess here with the colours that it got. The coach lists the likeliest words, and the guesses that should finish soonest."));
        Report.Line onTheBoard = Report.Line.text(
                        Raw.of(
                                "On the board, type the guess. A number key or a click turns that tile from gray to yellow to green, and Space does so for the last letter. A letter that is known to be green starts green. Enter adds the clue; Backspace on an empty row takes it back."))
                .unspoken();
        Report.Line inLines = Report.Line.text(
                        Raw.of(
                                "In line mode, type a clue such as crane .gy.. with g for green, y for yellow and . for gray. The colours may be words too. :undo takes it back."))
                .spokenAs(
                        Raw.of(
                                "Type a guess and its colours, such as crane gray green yellow gray gray. For short, type G for green, Y for yellow and X for gray, without spaces. :undo takes a clue back."));
        Report.Line severalBoards = Report.Line.text(
                        Raw.of(
                                "With several boards, colour the guess for each unsolved board in turn. In line mode, put commas between their colours, and nothing for a board that is solved."))
                .spokenAs(
                        Raw.of(
                                "With several boards, put commas between their colours, and nothing for a board that is solved."));
        Report.Line gap = Report.Line.BLANK;
        return new Report(
                Raw.of("How the assistant works"), List.of(aim, gap, onTheBoard, gap, inLines, gap, severalBoards));
    }

    /** Returns the choice that logs a finished game, if it is of the kind that the log takes. */
    Optional<Choice> logging() {
        return finishedGame()
                .filter(game -> game.boards().size() == 1 && game.guesses().size() <= Rules.STANDARD.tries())
                .map(this::logging);
    }

    private Choice logging(Wordle game) {
        // The assistant does not hold the guesses to hard mode, so the game may not have been played in it.
        Rules usual = Rules.STANDARD.in(game.rules().language());
        return new Choice.Open(new LogRequest(session -> {
            LoggedGame logged = LoggedGame.read(game.guesses(), Optional.empty(), date, usual);
            return logged.checkedIn(session.words(), answer -> "use wordle log with --word " + answer);
        }));
    }
}

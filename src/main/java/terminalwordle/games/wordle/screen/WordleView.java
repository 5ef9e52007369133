package terminalwordle.games.wordle.screen;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import terminalwordle.base.Lists;
import terminalwordle.base.Mark;
import terminalwordle.base.Report;
import terminalwordle.base.Text;
import terminalwordle.engine.Tally;
import terminalwordle.games.wordle.play.Dailies;
import terminalwordle.games.wordle.play.Match;
import terminalwordle.games.wordle.play.TallyReport;
import terminalwordle.games.wordle.rules.Board;
import terminalwordle.games.wordle.rules.Clue;
import terminalwordle.games.wordle.rules.Wordle;
import terminalwordle.games.wordle.rules.WordleWording;
import terminalwordle.screen.Model;
import terminalwordle.screen.widgets.Box;
import terminalwordle.screen.widgets.Canvas;
import terminalwordle.screen.widgets.Chrome;
import terminalwordle.screen.widgets.Environment;
import terminalwordle.screen.widgets.Footer;
import terminalwordle.screen.widgets.ReportLayout;
import terminalwordle.screen.widgets.Tile;

/** Draws one frame of a Wordle screen. */
final class WordleView {
    private static final int CARD_WIDTH = 42;
    private static final int NARROW = 60;

    private final WordleScreen screen;
    private final Wordle wordle;
    private final Canvas canvas;
    private final Model model;
    private final long now;
    private final boolean verdict;

    WordleView(WordleScreen screen, Canvas canvas, Model model) {
        this.screen = screen;
        this.canvas = canvas;
        this.model = model;
        wordle = screen.wordle();
        now = model.now();
        verdict = screen.showsVerdict(model.environment());
    }

    /** The first row that shows, when the player has scrolled back by some rows. */
    static int firstRow(WordleScreen screen, int scroll, Environment environment) {
        Optional<WordleLayout> layout = WordleLayout.fitting(screen.wordle().rules(), new Canvas(environment));
        return layout.isPresent() ? firstRow(screen.wordle(), scroll, layout.get()) : 0;
    }

    private static int firstRow(Wordle wordle, int scroll, WordleLayout layout) {
        return Math.max(0, wordle.guesses().size() + (wordle.over() ? 0 : 1) - layout.rows() - scroll);
    }

    void draw() {
        Optional<WordleLayout> fitting = WordleLayout.fitting(wordle.rules(), canvas);
        if (fitting.isEmpty()) {
            WordleLayout smallest = WordleLayout.smallest(wordle.rules(), canvas.palette());
            Chrome.askForRoom(canvas, smallest.width(true), smallest.height());
            return;
        }
        WordleLayout layout = fitting.get();
        int width = layout.width(layout.width(false) > canvas.window().width());
        Chrome chrome = new Chrome("WORDLE", facts(layout), messages(), keys(layout));
        Box body = chrome.draw(canvas, width, layout.height());
        for (int board = 0; board < wordle.boards().size(); board++) {
            drawBoard(layout, layout.board(body, board), wordle.boards().get(board));
            if (board % layout.across() > 0) {
                drawDivider(layout.board(body, board - 1), layout.board(body, board));
            }
        }
        if (!drawCard(layout.keyboardArea(body))) {
            layout.keyboard()
                    .draw(canvas, layout.keyboardArea(body), model.environment().settings(), true, this::marks);
        }
        chrome.drawMessages(canvas, body, model.remarks());
    }

    private List<String> facts(WordleLayout layout) {
        List<String> facts = new ArrayList<>();
        if (screen.game() instanceof Match match) {
            facts.add(match.counter(verdict));
        }
        if (!countdown().isEmpty()) {
            facts.add(countdown());
        }
        if ((wordle.rules().absurd() || layout.rows() < wordle.rules().tries()) && !wordle.over()) {
            facts.add(WordleWording.attempt(wordle));
        }
        facts.addAll(screen.game().puzzle().facts());
        return facts;
    }

    private List<String> messages() {
        if (verdict) {
            String verdictText = WordleWording.verdict(wordle);
            return screen.game() instanceof Match && screen.game().over()
                    ? List.of(verdictText, Match.WON)
                    : List.of(verdictText);
        }
        // Where the welcome would wrap over the title, it makes way at the first letter.
        String welcome = WordleWording.welcome(wordle.rules());
        boolean wanted = wordle.guesses().isEmpty()
                && (screen.typed().isEmpty()
                        || welcome.length() <= canvas.window().width());
        return wanted ? model.remarks().greeting(welcome) : List.of();
    }

    private List<Footer.Hint> keys(WordleLayout layout) {
        List<Footer.Hint> keys = new ArrayList<>();
        if (verdict) {
            keys.add(Footer.enter(
                    !screen.game().over() ? "next" : screen.game() instanceof Match ? "new match" : "new game"));
        }
        keys.add(Footer.MENU);
        keys.add(Footer.HELP);
        if (firstRow(wordle, 0, layout) > 0) {
            keys.add(Footer.upDown(canvas, "scroll"));
        }
        if (!verdict && canvas.window().width() >= NARROW) {
            keys.add(0, Footer.enter("guess"));
        }
        return keys;
    }

    /** The keyboard learns nothing from a row until all of it has turned over. */
    private List<Mark> marks(char letter) {
        int known = wordle.guesses().size() - (now < screen.moments().guessedAt() + Motion.REVEAL ? 1 : 0);
        List<Mark> marks = new ArrayList<>();
        for (Board board : wordle.boards()) {
            marks.add(board.mark(letter, known));
        }
        // A letter first tried after a board was solved is not in that board's word.
        if (Collections.max(marks) != Mark.NONE) {
            Collections.replaceAll(marks, Mark.NONE, Mark.GRAY);
        }
        return marks;
    }

    private void drawBoard(WordleLayout layout, Box grid, Board board) {
        int first = firstRow(wordle, screen.scroll(), layout);
        if (board.solved()) {
            first = Math.min(first, Math.max(0, board.clues().size() - layout.rows()));
        }
        for (int row = 0; row < layout.rows(); row++) {
            for (int place = 0; place < wordle.rules().length(); place++) {
                drawTile(layout.tile().at(grid, place, row), board, first + row, place);
            }
        }
    }

    private void drawTile(Box box, Board board, int row, int place) {
        WordleScreen.Moments moments = screen.moments();
        if (row < board.clues().size()) {
            Clue clue = board.clues().get(row);
            long elapsed = row == wordle.guesses().size() - 1 ? now - moments.guessedAt() : Long.MAX_VALUE / 2;
            int lift = wordle.won() ? Motion.bounce(elapsed - Motion.REVEAL, place, clue.length()) : 0;
            Tile.flipping(
                    canvas,
                    box.rows(-lift, box.height()),
                    clue.guess().charAt(place),
                    clue.mark(place),
                    Motion.flip(elapsed, place, clue.length()));
        } else if (row == wordle.guesses().size() && !board.solved()) {
            Box shaken = new Box(box.x() + Motion.shake(now - moments.refusedAt()), box.y(), box.width(), box.height());
            String typed = screen.typed();
            if (place < typed.length()) {
                Tile.typed(
                        canvas,
                        shaken,
                        typed.charAt(place),
                        place == typed.length() - 1 && now < moments.typedAt() + Motion.POP);
            } else {
                Tile.empty(canvas, shaken);
            }
        } else {
            Tile.empty(canvas, box);
        }
    }

    private void drawDivider(Box left, Box right) {
        for (int y = left.y(); y < left.bottom(); y++) {
            canvas.write(
                    (left.right() + right.x() - 1) / 2,
                    y,
                    canvas.pick("│", "│", "|"),
                    canvas.palette().faint());
        }
    }

    /** After the verdict, the statistics or a match's summary take the keyboard's place, as far as they fit. */
    private boolean drawCard(Box area) {
        List<Report.Line> card = verdict ? card(area) : List.of();
        if (card.isEmpty()) {
            return false;
        }
        ReportLayout layout = new ReportLayout(canvas, card, Math.min(CARD_WIDTH, area.width()));
        int height = Math.min(layout.height(), area.height());
        layout.draw(area.centre(layout.width(), height), screen.game() instanceof Match ? layout.height() - height : 0);
        return true;
    }

    /** A narrow window's verdict covers the counter and the countdown, so the card repeats them. */
    private List<Report.Line> card(Box area) {
        if (screen.game() instanceof Match match) {
            return Lists.plus(match.summary().lines(), Report.Line.heading(match.counter(true)));
        }
        if (screen.standing().isEmpty()) {
            return List.of();
        }
        Tally tally = screen.standing().get().tally();
        List<Report.Line> lines = new ArrayList<>(TallyReport.table(tally, area.width()));
        List<Report.Line> chart = TallyReport.chart(
                tally.distribution(), tally.lastTries(), Math.min(TallyReport.BAR_WIDTH, area.width() / 3));
        List<String> countdown = canvas.window().width() < NARROW ? Text.wrap(countdown(), area.width()) : List.of();
        int spare = area.height() - lines.size() - chart.size() - countdown.size();
        if (spare >= 0) {
            lines.addAll(spare > 0 ? Lists.joined(List.of(Report.Line.BLANK), chart) : chart);
        }
        countdown.forEach(line -> lines.add(Report.Line.text(line)));
        return lines;
    }

    /** Empty unless today's daily is finished. */
    private String countdown() {
        Optional<Duration> wait = verdict ? screen.untilNextDaily(now) : Optional.empty();
        return wait.isPresent() ? Dailies.countdown(wait.get()) : "";
    }
}

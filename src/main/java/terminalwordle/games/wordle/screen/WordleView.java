package terminalwordle.games.wordle.screen;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import terminalwordle.base.Lists;
import terminalwordle.base.Mark;
import terminalwordle.base.Text;
import terminalwordle.engine.Wording;
import terminalwordle.games.wordle.play.Dailies;
import terminalwordle.games.wordle.play.Series;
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
import terminalwordle.screen.widgets.Keyboard;
import terminalwordle.screen.widgets.Tile;
import terminalwordle.screen.widgets.TileSize;
import terminalwordle.terminal.Key;
import terminalwordle.terminal.Style;

/** Draws one frame of a Wordle screen. */
final class WordleView {

    private static final int NARROW = 60;
    private static final int CLUE_LINES = 2;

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
        Optional<WordleLayout> layout = WordleLayout.fitting(
                screen.wordle().rules(),
                Keyboard.of(screen.wordle().rules().alphabet(), environment.settings()),
                new Canvas(environment));
        return layout.isPresent() ? firstRow(screen.wordle(), scroll, layout.get()) : 0;
    }

    private static int firstRow(Wordle wordle, int scroll, WordleLayout layout) {
        return Math.max(0, wordle.guesses().size() + (wordle.over() ? 0 : 1) - layout.rows() - scroll);
    }

    void draw() {
        Keyboard keyboard =
                Keyboard.of(wordle.rules().alphabet(), model.environment().settings());
        Optional<WordleLayout> fitting = WordleLayout.fitting(wordle.rules(), keyboard, canvas);
        if (fitting.isEmpty()) {
            WordleLayout smallest = WordleLayout.smallest(wordle.rules(), keyboard, canvas);
            Chrome.askForRoom(canvas, smallest.width(true), smallest.height());
            return;
        }
        WordleLayout layout = fitting.get();
        int width = layout.width(layout.width(false) > canvas.window().width());
        Chrome chrome = new Chrome("WORDLE", facts(layout), messages(), keys(layout));
        Box body = chrome.draw(canvas, width, layout.height());
        for (int board = 0; board < wordle.boards().size(); board++) {
            drawBoard(layout, layout.board(body, board), wordle.boards().get(board));
            if (wordle.boards().size() > 1) {
                drawHeading(layout.heading(body, board), board);
            }
        }
        if (verdict) {
            // In a narrow window the verdict covers the countdown, so the ending repeats it.
            new EndingView(screen, canvas, canvas.window().width() < NARROW ? countdown() : "")
                    .draw(layout.endingArea(body, canvas.window()));
        } else {
            layout.keyboard().draw(canvas, layout.keyboardArea(body), true, this::marks);
        }
        chrome.drawMessages(canvas, body, model.remarks());
    }

    private List<String> facts(WordleLayout layout) {
        List<String> facts = new ArrayList<>();
        if (screen.game() instanceof Series series) {
            facts.add(series.counter(verdict));
        }
        if (!countdown().isEmpty()) {
            facts.add(countdown());
        }
        if ((wordle.rules().absurd() || layout.rows() < wordle.rules().tries()) && !wordle.over()) {
            facts.add(WordleWording.attempt(wordle));
        }
        facts.addAll(screen.game().facts());
        return facts;
    }

    private List<String> messages() {
        if (verdict) {
            String verdictText = WordleWording.verdict(wordle);
            return screen.game() instanceof Series series && series.over()
                    ? List.of(verdictText, series.summary().title())
                    : List.of(verdictText);
        }
        if (!screen.game().clue().isEmpty()) {
            List<String> lines = Text.wrap(
                    canvas.spelled(screen.game().clue()), canvas.window().width() - 3);
            return lines.size() <= CLUE_LINES ? lines : List.of(lines.get(0), lines.get(1) + "…");
        }
        // Where the welcome would wrap over the title, it makes way at the first letter.
        String welcome = WordleWording.welcome(wordle.rules());
        boolean wanted = wordle.guesses().isEmpty()
                && (screen.typed().isEmpty()
                        || welcome.length() <= canvas.window().width());
        return wanted
                ? model.remarks()
                        .greeting(welcome, Wording.withoutTheKeys(wordle.rules().alphabet()))
                : List.of();
    }

    private List<Footer.Hint> keys(WordleLayout layout) {
        boolean narrow = canvas.window().width() < NARROW;
        List<Footer.Hint> keys = new ArrayList<>();
        if (verdict) {
            keys.add(new Footer.Hint(
                    narrow ? canvas.pick("↵", "Enter", "Enter") : "Enter",
                    narrow ? "next" : screen.game().coached() || screen.game().over() ? "next game" : "next word",
                    Optional.of(Key.ENTER)));
            keys.addAll(
                    screen.game().coached()
                            ? List.of(Footer.typed("r", 'r', "review"), Footer.typed("s", 's', "share"))
                            : List.of());
            keys.add(Footer.MENU);
        } else {
            keys.addAll(narrow ? List.of() : List.of(Footer.enter("guess")));
            keys.add(Footer.MENU);
            keys.addAll(Footer.standIns(wordle.rules().alphabet()));
            keys.addAll(List.of(Footer.HELP, Footer.HINT));
        }
        return firstRow(wordle, 0, layout) > 0 ? Lists.plus(keys, Footer.upDown(canvas, "scroll")) : keys;
    }

    /** The keyboard learns nothing from a row until all of it has turned over. */
    private List<Mark> marks(char letter) {

        List<Mark> marks = new ArrayList<>();
        for (Board board : wordle.boards()) {
            marks.add(board.mark(letter, revealed()));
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
                drawTile(layout.tile(), layout.tile().at(grid, place, row), board, first + row, place);
            }
        }
    }

    private void drawTile(TileSize size, Box box, Board board, int row, int place) {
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
                Tile.empty(canvas, shaken, size);
            }
        } else if (!board.solved()
                || board.clues().size() > revealed()
                || wordle.boards().size() == 1) {
            Tile.empty(canvas, box, size);
        }
    }

    /** A rule with the board's number or, once it is solved, a green one that says so. */
    private void drawHeading(Box box, int number) {
        Board board = wordle.boards().get(number);
        if (board.solved() && board.clues().size() <= revealed()) {
            Style green = canvas.palette().colorLetter(Mark.GREEN);
            canvas.write(
                    box.x(),
                    box.y(),
                    canvas.pick("━", "═", "=").repeat(box.width()),
                    canvas.palette().inkOf(green));
            canvas.centre(box, 0, " Solved ", green);
        } else {
            canvas.write(
                    box.x(),
                    box.y(),
                    canvas.pick("─", "─", "-").repeat(box.width()),
                    canvas.palette().faint());
            canvas.centre(box, 0, " " + (number + 1) + " ", Canvas.STRONG);
        }
    }

    /** The rows that have turned over. */
    private int revealed() {
        return wordle.guesses().size() - (now < screen.moments().guessedAt() + Motion.REVEAL ? 1 : 0);
    }

    /** Empty unless today's daily is finished. */
    private String countdown() {
        Optional<Duration> wait = verdict ? screen.untilNextDaily(now) : Optional.empty();
        return wait.isPresent() ? Dailies.countdown(wait.get()) : "";
    }
}

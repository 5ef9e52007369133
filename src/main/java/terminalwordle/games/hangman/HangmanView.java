package terminalwordle.games.hangman;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import terminalwordle.base.Lists;
import terminalwordle.base.Mark;
import terminalwordle.engine.game.EveryGameSays;
import terminalwordle.engine.game.Wording;
import terminalwordle.games.hangman.rules.Hangman;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.messages.Report;
import terminalwordle.terminal.Key;
import terminalwordle.terminal.Style;
import terminalwordle.widgets.Box;
import terminalwordle.widgets.Canvas;
import terminalwordle.widgets.Chrome;
import terminalwordle.widgets.Footer;
import terminalwordle.widgets.Keyboard;
import terminalwordle.widgets.Remarks;
import terminalwordle.widgets.ReportLayout;
import terminalwordle.widgets.Scene;
import terminalwordle.widgets.Tile;
import terminalwordle.words.Language;
import terminalwordle.words.alphabet.Alphabet;

/** Draws one frame of Hangman: the gallows and the counts, the secret's tiles, and the keyboard or the ending. */
record HangmanView(HangmanScreen screen, Canvas canvas, Scene scene, Remarks remarks) {
    private static final int COUNTS_ROWS = 2;
    private static final int GAP_AFTER_SMALL_GALLOWS = 2;
    private static final int WIDEST_ENDING = 50;

    private Hangman hangman() {
        return screen.game().hangman();
    }

    void draw() {
        Keyboard keyboard = Keyboard.of(hangman().alphabet(), scene.settings());
        Optional<HangmanLayout> fitting = HangmanLayout.fitting(hangman(), keyboard, canvas);
        if (fitting.isEmpty()) {
            HangmanLayout smallest = HangmanLayout.smallest(hangman().secret(), keyboard);
            Chrome.askForRoom(canvas, smallest.columnWidth(), smallest.height());
            return;
        }
        HangmanLayout layout = fitting.get();
        Chrome chrome = new Chrome(HangmanSays.SCREEN_TITLE, facts(), messages(), keys());
        Box body;
        if (layout.isSideBySide()) {
            int width = layout.figureWidth() + HangmanLayout.GUTTER + layout.columnWidth();
            body = chrome.draw(canvas, width, layout.height());
            drawSideBySide(layout, body);
        } else {
            body = chrome.draw(canvas, canvas.window().width(), layout.height());
            drawStacked(layout, body);
        }
        chrome.drawMessages(canvas, body, remarks);
    }

    private List<Message> facts() {
        List<Message> facts = new ArrayList<>();
        facts.add(HangmanSays.LETTER_COUNT.with(As.count(hangman().letterCount())));
        facts.add(HangmanWording.total(screen.game()));
        Language language = hangman().language();
        if (!language.english() && !language.custom()) {
            facts.add(language.title());
        }
        OptionalLong number = screen.game().number();
        if (number.isPresent()) {
            facts.add(HangmanSays.PUZZLE.with(As.count(number.getAsLong())));
        }
        return facts;
    }

    private List<Message> messages() {
        if (screen.game().over()) {
            return List.of(HangmanWording.verdict(hangman()));
        }
        if (!screen.game().clue().isEmpty()) {
            return List.of(HangmanSays.CLUE.with(screen.game().clue()));
        }
        if (screen.game().begun()) {
            return List.of();
        }
        return remarks.greeting(
                HangmanWording.welcome(hangman()),
                Wording.withoutTheKeys(hangman().alphabet()));
    }

    private List<Footer.Hint> keys() {
        // A question mark counts as a guess in this game, so the footer names F1 for help.
        Footer.Hint help = new Footer.Hint(HangmanSays.KEY_F1, HangmanSays.TO_GET_HELP, Optional.of(Key.F1));
        if (screen.game().over()) {
            return List.of(Footer.enter(HangmanSays.TO_PLAY_AGAIN), Footer.MENU, help);
        }
        Alphabet alphabet = hangman().alphabet();
        Message letters = alphabet.needsItsOwnKeys() ? HangmanSays.KEYS_OF_LETTERS : HangmanSays.KEYS_A_TO_Z;
        List<Footer.Hint> keys = new ArrayList<>();
        keys.add(Footer.MENU);
        keys.addAll(Footer.standIns(alphabet));
        keys.add(help);
        keys.add(Footer.keys(letters, HangmanSays.TO_GUESS));
        return keys;
    }

    private void drawSideBySide(HangmanLayout layout, Box body) {
        Box left = new Box(body.x(), body.y(), layout.figureWidth(), body.height());
        drawLargeGallows(left.centre(left.width(), layout.figureRows()));

        Box right = new Box(left.right() + HangmanLayout.GUTTER, body.y(), layout.columnWidth(), body.height());
        Box column = right.centre(right.width(), layout.columnHeight());
        List<String> counts = counts(" ");
        drawCounts(column.rows(0, layout.topRows()).centre(HangmanLayout.longest(counts), layout.topRows()), counts);
        if (!screen.game().over()) {
            canvas.centre(column, COUNTS_ROWS, HangmanSays.COST_OF_A_VOWEL, Style.PLAIN);
        }
        drawSecretAndKeyboard(layout, column);
    }

    private void drawStacked(HangmanLayout layout, Box body) {
        List<String> counts = counts("");
        String cost = canvas.spelled(HangmanSays.COST_OF_A_VOWEL_IN_BRIEF);
        int gallowsWidth = Gallows.SMALL.width() + GAP_AFTER_SMALL_GALLOWS;
        int textWidth = HangmanLayout.longest(Lists.plus(counts, cost));
        Box top = body.rows(0, layout.topRows()).centre(gallowsWidth + textWidth, layout.topRows());
        drawAsText(Gallows.SMALL, top);
        Box beside = new Box(top.x() + gallowsWidth, top.y() + 1, textWidth, COUNTS_ROWS);
        drawCounts(beside, counts);
        if (!screen.game().over()) {
            canvas.write(beside.x(), beside.bottom(), cost, Style.PLAIN);
        }
        drawSecretAndKeyboard(layout, body);
    }

    private void drawLargeGallows(Box box) {
        if (canvas.ascii()) {
            drawAsText(Gallows.LARGE, box.centre(Gallows.LARGE.width(), Gallows.LARGE.height()));
        } else {
            Figure.draw(canvas, box, screen.strokes(scene.now()));
        }
    }

    /** Text cannot show a part of a stroke, so each part of the figure appears as soon as its stroke begins. */
    private void drawAsText(Gallows gallows, Box box) {
        int parts = (int) Math.ceil(screen.strokes(scene.now()));
        List<String> picture = canvas.hasEveryGlyph() ? gallows.lines(parts) : gallows.asciiLines(parts);
        for (int row = 0; row < picture.size(); row++) {
            canvas.write(box.x(), box.y() + row, picture.get(row), Canvas.STRONG);
        }
    }

    private void drawCounts(Box box, List<String> counts) {
        for (int row = 0; row < counts.size(); row++) {
            canvas.write(box.x(), box.y() + row, counts.get(row), Style.PLAIN);
        }
    }

    private List<String> counts(String afterEachPip) {
        String guesses = count(hangman().guessesLeft(), Hangman.GUESSES, afterEachPip);
        String warnings = count(hangman().warningsLeft(), Hangman.WARNINGS, afterEachPip);
        return List.of(labelled(HangmanSays.GUESSES_LABEL, guesses), labelled(HangmanSays.WARNINGS_LABEL, warnings));
    }

    private String labelled(Message label, String count) {
        List<Message> labels = List.of(HangmanSays.GUESSES_LABEL, HangmanSays.WARNINGS_LABEL);
        return canvas.spelled(As.leftIn(labels, label)) + " " + count.stripTrailing();
    }

    /** Shows how many are left as a number and as pips, such as {@code 4  ●●●●··}. */
    private String count(int left, int all, String afterEachPip) {
        String full = canvas.pick("●", "■", "o") + afterEachPip;
        String spent = canvas.pick("·", "·", ".") + afterEachPip;
        return left + "  " + full.repeat(left) + spent.repeat(all - left);
    }

    /** Once the game is over, its ending takes the keyboard's place. */
    private void drawSecretAndKeyboard(HangmanLayout layout, Box column) {
        drawSecret(layout, column.rows(layout.topRows() + layout.gap(), layout.secretHeight()));
        Keyboard keyboard = layout.keyboard();
        Box bottom = column.rows(column.height() - keyboard.height(), keyboard.height());
        if (screen.game().over()) {
            drawEnding(bottom);
        } else {
            keyboard.drawLetters(canvas, bottom, hangman().alphabet(), letter -> List.of(keyMark(letter)));
        }
    }

    private Mark keyMark(char letter) {
        if (!hangman().hasTried(letter)) {
            return Mark.NONE;
        }
        boolean inSecret = hangman().secret().indexOf(letter) >= 0;
        return inSecret ? Mark.GREEN : Mark.GRAY;
    }

    /** Where not everything fits, the score comes first, so that it is the meaning that is cut short. */
    private void drawEnding(Box area) {
        List<Report.Line> meaning = meaningLines();
        List<Report.Line> score = scoreLines();
        Report.Line again = Report.Line.text(Wording.yesOrNo(EveryGameSays.PLAY_AGAIN));
        List<Report.Line> everything = new ArrayList<>(meaning);
        everything.add(Report.Line.BLANK);
        everything.addAll(score);
        everything.add(again);
        int width = Math.min(area.width() - 2, WIDEST_ENDING);
        ReportLayout layout = new ReportLayout(canvas, everything, width);
        if (layout.height() > area.height()) {
            layout = new ReportLayout(canvas, Lists.joined(score, meaning), width);
        }
        int height = Math.min(layout.height(), area.height());
        layout.draw(area.centre(layout.width(), height), 0);
    }

    /** The verdict has told of a loss, and a score of nothing would only tell of it again. */
    private List<Report.Line> scoreLines() {
        if (!hangman().won()) {
            return List.of();
        }
        return List.of(Report.Line.heading(HangmanWording.score(hangman())));
    }

    private List<Report.Line> meaningLines() {
        Message meaning = screen.meaning().value().orElse(Message.NONE);
        if (meaning.isEmpty()) {
            return List.of();
        }
        return List.of(Report.Line.text(meaning));
    }

    private void drawSecret(HangmanLayout layout, Box area) {
        for (int row = 0; row < layout.lines().size(); row++) {
            String line = layout.lines().get(row);
            Box grid = area.centre(layout.tile().widthOf(line.length()), area.height());
            for (int place = 0; place < line.length(); place++) {
                drawCharacter(layout.tile().at(grid, place, row), line.charAt(place));
            }
        }
    }

    private void drawCharacter(Box box, char character) {
        if (!hangman().alphabet().has(character)) {
            canvas.centre(box, box.height() / 2, String.valueOf(character), Canvas.STRONG);
        } else if (hangman().hasTried(character)) {
            Tile.coloured(canvas, box, hangman().alphabet().shown(character), Mark.GREEN);
        } else if (screen.game().over()) {
            Tile.coloured(canvas, box, hangman().alphabet().shown(character), Mark.GRAY);
        } else if (box.height() > 1) {
            Tile.typed(canvas, box, ' ');
        } else {
            canvas.centre(box, 0, "_", Style.PLAIN);
        }
    }
}

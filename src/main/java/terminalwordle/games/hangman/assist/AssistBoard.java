package terminalwordle.games.hangman.assist;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import terminalwordle.games.hangman.picture.GameName;
import terminalwordle.games.hangman.picture.SheetView;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.messages.Report;
import terminalwordle.terminal.Style;
import terminalwordle.widgets.Box;
import terminalwordle.widgets.Canvas;
import terminalwordle.widgets.Chrome;
import terminalwordle.widgets.Footer;
import terminalwordle.widgets.Remarks;
import terminalwordle.widgets.ReportLayout;
import terminalwordle.widgets.Scene;
import terminalwordle.widgets.TileSize;
import terminalwordle.words.Language;

/** Hangman's sheet as both of the assistant's screens draw it: with a number in each blank, and room for notes below. */
record AssistBoard(SheetView view, Chrome chrome, Places places) {
    /** Draws the title and the footer. If the sheet does not fit, it asks for more room. */
    static Optional<AssistBoard> inside(Standing standing, List<Footer.Hint> keys, Canvas canvas, Scene scene) {
        Places places = Places.of(standing.position());
        Chrome chrome = new Chrome(GameName.TITLE, facts(standing, places), List.of(), keys);
        return SheetView.inside(chrome, standing.sheet(), canvas, scene)
                .map(view -> new AssistBoard(view, chrome, places));
    }

    private static List<Message> facts(Standing standing, Places places) {
        List<Message> facts = new ArrayList<>();
        facts.add(standing.inExtraTime() ? HangmanAssistSays.EXTRA_TIME : HangmanAssistSays.WHO_GUESSES);
        facts.add(HangmanAssistSays.LETTER_COUNT.with(As.count(places.count())));
        Language language = standing.position().language();
        if (!language.english() && !language.custom()) {
            facts.add(language.title());
        }
        return facts;
    }

    private Canvas canvas() {
        return view.canvas();
    }

    void drawSheet(double strokes) {
        view.drawPicture(strokes, List.of(view.guesses()));
        view.drawSecret();
    }

    /** Returns the tile of each place that is still blank, by its number. */
    Map<Integer, Box> openTiles() {
        Map<Integer, Box> byIndex = view.tiles();
        Map<Integer, Box> tiles = new TreeMap<>();
        for (int place : places.open()) {
            tiles.put(place, Objects.requireNonNull(byIndex.get(places.indexOf(place))));
        }
        return tiles;
    }

    /** Tells whether the tiles are wide enough for every number, with nothing that could be taken for another. */
    boolean showsNumbers() {
        int widestNumber = Integer.toString(places.count()).length();
        TileSize tile = view.layout().tile();
        return widestNumber == 1 || widestNumber < tile.widthOf(1);
    }

    void drawNumbers() {
        openTiles().forEach((place, tile) -> drawNumber(place, tile, Style.PLAIN));
    }

    void drawNumber(int place, Box tile, Style style) {
        if (showsNumbers()) {
            canvas().centre(tile, tile.height() / 2, Integer.toString(place), style);
        }
    }

    /** Returns all the room under the secret. That is the keyboard's place, and any rows that the picture leaves there. */
    Box below() {
        Box keyboard = view.keyboardArea();
        return new Box(keyboard.x(), keyboard.y(), keyboard.width(), view.body().bottom() - keyboard.y());
    }

    /** Draws as many of some lines as fit, from the top of a box and in its middle. */
    void drawNotes(Box room, List<Report.Line> lines) {
        ReportLayout layout;
        if (view.layout().isSideBySide()) {
            layout = new ReportLayout(canvas(), lines, room.width());
        } else {
            layout = ReportLayout.ofWhatFits(canvas(), lines, room);
        }
        int height = Math.min(layout.height(), room.height());
        layout.draw(room.rows(0, height).centre(layout.width(), height), 0);
    }

    /**
     * Draws a question over the secret, and a message under everything. A small window has one place for both, and the
     * question takes it if there is one.
     */
    void drawMessages(Message question, Message message, Remarks remarks) {
        Box column = below();
        boolean questionFits = canvas().spelled(question).length() <= column.width();
        Message underneath = message;
        if (view.layout().isSideBySide() && questionFits) {
            int secretTop = column.y() - view.layout().gap() - view.layout().secretHeight();
            Box rowAbove = new Box(column.x(), secretTop - view.layout().gap() - 1, column.width(), 1);
            canvas().centre(rowAbove, 0, question, Canvas.STRONG);
        } else if (!question.isEmpty()) {
            underneath = question;
        }
        List<Message> messages = underneath.isEmpty() ? List.of() : List.of(underneath);
        new Chrome(chrome.title(), chrome.facts(), messages, chrome.keys())
                .drawMessages(canvas(), view.body(), remarks);
    }
}

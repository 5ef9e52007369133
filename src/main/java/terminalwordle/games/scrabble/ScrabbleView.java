package terminalwordle.games.scrabble;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import terminalwordle.base.Lists;
import terminalwordle.base.Text;
import terminalwordle.bridge.Raw;
import terminalwordle.engine.game.Strength;
import terminalwordle.engine.game.Wording;
import terminalwordle.games.scrabble.rules.Hand;
import terminalwordle.games.scrabble.rules.LaidWord;
import terminalwordle.games.scrabble.rules.Round;
import terminalwordle.games.scrabble.rules.Tiles;
import terminalwordle.terminal.Key;
import terminalwordle.terminal.Style;
import terminalwordle.widgets.Box;
import terminalwordle.widgets.Canvas;
import terminalwordle.widgets.Chrome;
import terminalwordle.widgets.Footer;
import terminalwordle.widgets.Remarks;

/** Draws one frame of Scrabble: the word being laid, the rack, and under them the score sheet. */
final class ScrabbleView {
    private static final int COLUMNS_FOR_EVERY_FACT = 50;

    private final ScrabbleScreen screen;
    private final ScrabbleGame game;
    private final Round round;
    private final Canvas canvas;
    private final Remarks remarks;

    ScrabbleView(ScrabbleScreen screen, Canvas canvas, Remarks remarks) {
        this.screen = screen;
        this.canvas = canvas;
        this.remarks = remarks;
        game = screen.game();
        round = game.round();
    }

    void draw() {
        Box window = canvas.window();
        if (window.width() < ScrabbleLayout.NARROWEST
                || window.height() < ScrabbleLayout.FEWEST_ROWS + Chrome.CRAMPED_ROWS) {
            Chrome.askForRoom(canvas, ScrabbleLayout.NARROWEST, ScrabbleLayout.FEWEST_ROWS);
            return;
        }
        ScrabbleLayout layout = ScrabbleLayout.fitting(round.tiles().length(), ScoreSheet.rowsWanted(game), canvas);
        Chrome chrome = new Chrome(Raw.of("SCRABBLE"), Raw.of(facts()), Raw.of(messages()), keys());
        Box body = chrome.draw(canvas, window.width(), layout.height());
        drawBody(layout, body);
        chrome.drawMessages(canvas, body, remarks);
    }

    /** Once a hand is done there is no word to lay, so the rack moves up and leaves its room to the score sheet. */
    private void drawBody(ScrabbleLayout layout, Box body) {
        TileRows rows = new TileRows(layout.tile(), round.tiles().length(), canvas);
        Box rack;
        if (round.phase() == Round.Phase.DONE) {
            rack = layout.firstTiles(body);
            drawBestWord(rows, rack);
        } else if (round.phase() == Round.Phase.OFFERING_REPLAY) {
            rack = layout.secondTiles(body);
            drawWordToBeat(rows, layout.firstTiles(body));
            rows.drawRack(rack, round.tiles(), "");
        } else {
            rack = layout.secondTiles(body);
            drawTypedWord(rows, layout.firstTiles(body));
            rows.drawRack(rack, screen.rack(), screen.laid());
        }
        int rackWidth = layout.tile().widthOf(round.tiles().length());
        new ScoreSheet(game, screen.recap(), canvas).draw(layout.below(rack, body), rackWidth);
    }

    private void drawTypedWord(TileRows rows, Box area) {
        rows.drawWord(area, screen.rack().length(), screen.typed(), screen.laid());
        if (round.phase() == Round.Phase.OFFERING_SUBSTITUTION) {
            drawCaption(area, "You may swap one letter for a new one before you play.", "You may swap one letter.");
        } else if (!screen.typed().isEmpty()) {
            drawPreview(area);
        } else if (screen.rack().indexOf(Tiles.WILDCARD) >= 0) {
            drawCaption(area, "Type a word. Long words pay, and * is any vowel.", "Type a word. * is any vowel.");
        } else {
            drawCaption(area, "Type a word, or . to end the hand.", "Type a word, or . to stop.");
        }
    }

    /** Tells what the tiles would earn. It does not look the word up, since that would give away whether it is one. */
    private void drawPreview(Box area) {
        String word = screen.laid();
        int inHand = screen.rack().length();
        String points = Text.count(Tiles.score(word, inHand), "point") + " if it is a word";
        String sum = Tiles.value(word) + " × " + Tiles.multiplier(word.length(), inHand);
        drawCaption(area, sum + " = " + points, points);
    }

    /** While the player thinks about a replay, the best word of their first go stays on the table. */
    private void drawWordToBeat(TileRows rows, Box area) {
        String word = round.firstGo().highestWord().map(LaidWord::word).orElse("");
        rows.drawWord(area, round.tiles().length(), word, word);
        drawCaption(area, "A replay has the same tiles, and the better score counts.", "The better score counts.");
    }

    private void drawBestWord(TileRows rows, Box area) {
        Optional<LaidWord> best = screen.recap().flatMap(Recap::best).flatMap(Hand::highestWord);
        if (best.isEmpty()) {
            rows.drawRack(area, round.tiles(), "");
            return;
        }
        String word = screen.recap().orElseThrow().bestWord();
        rows.drawRackSpelling(area, round.tiles(), word, best.get().word());
    }

    /** Writes a line under a row of tiles. A window that is too narrow for it gets the brief one. */
    private void drawCaption(Box tiles, String caption, String brief) {
        boolean fits = caption.length() <= tiles.width();
        canvas.centre(tiles, tiles.height(), fits ? caption : brief, Style.PLAIN);
    }

    /** The last facts are dropped when they do not fit, so in a narrow window the hand's number goes last. */
    private List<String> facts() {
        List<String> facts = new ArrayList<>();
        facts.add("Total: " + game.totals().player());
        if (game.setup().versus()) {
            facts.add(computersTotal());
        }
        if (canvas.window().width() >= COLUMNS_FOR_EVERY_FACT) {
            facts.add(0, ScrabbleWording.hand(game));
        } else {
            facts.add(ScrabbleWording.hand(game));
        }
        return facts;
    }

    private String computersTotal() {
        Strength level = game.setup().level();
        int points = game.totals().computer();
        if (level == Strength.BEST) {
            return "Computer: " + points;
        }
        return "Computer (" + level.spelled() + "): " + points;
    }

    private List<String> messages() {
        if (game.over()) {
            return List.of(verdict(), Raw.text(Wording.yesOrNo(Wording.PLAY_AGAIN)));
        }
        if (game.choosingLetter()) {
            return List.of(ScrabbleWording.WHICH_LETTER);
        }
        return switch (round.phase()) {
            case OFFERING_SUBSTITUTION -> Raw.text(List.of(Wording.yesOrNo(Raw.of(ScrabbleWording.SUBSTITUTE))));
            case PLAYING -> List.of();
            case OFFERING_REPLAY -> Raw.text(List.of(Wording.yesOrNo(Raw.of(ScrabbleWording.REPLAY))));
            case DONE -> List.of(ScrabbleWording.handScore(round));
        };
    }

    private String verdict() {
        String total = ScrabbleWording.total(game.totals());
        if (game.setup().versus()) {
            return total + ". " + ScrabbleWording.winner(game);
        }
        return total;
    }

    private List<Footer.Hint> keys() {
        return Lists.joined(keysToPlayWith(), List.of(Footer.MENU, Footer.HELP));
    }

    private List<Footer.Hint> keysToPlayWith() {
        if (game.over() || game.question().isPresent()) {
            return List.of(Footer.typed(Raw.of("Y"), 'y', Raw.of("yes")), Footer.typed(Raw.of("N"), 'n', Raw.of("no")));
        }
        if (game.choosingLetter()) {
            return List.of(new Footer.Hint(Raw.of("Backspace"), Raw.of("back"), Optional.of(Key.BACKSPACE)));
        }
        if (round.phase() == Round.Phase.DONE) {
            return List.of(Footer.enter(Raw.of("next hand")));
        }
        return List.of(
                Footer.typed(Raw.of("."), '.', Raw.of("end hand")),
                Footer.enter(Raw.of("play")),
                Footer.typed(Raw.of("Space"), ' ', Raw.of("shuffle")));
    }
}

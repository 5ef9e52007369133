package terminalwordle.games.hangman;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import terminalwordle.base.Letters;
import terminalwordle.base.Mark;
import terminalwordle.base.Text;
import terminalwordle.engine.Wording;
import terminalwordle.games.hangman.rules.Hangman;
import terminalwordle.screen.Model;
import terminalwordle.screen.widgets.Box;
import terminalwordle.screen.widgets.Canvas;
import terminalwordle.screen.widgets.Chrome;
import terminalwordle.screen.widgets.Footer;
import terminalwordle.screen.widgets.Keyboard;
import terminalwordle.screen.widgets.Tile;
import terminalwordle.screen.widgets.TileSize;
import terminalwordle.terminal.Key;
import terminalwordle.terminal.Style;

/** Draws one frame of Hangman: the gallows and the counts, the secret's tiles, and the keyboard. */
final class HangmanView {
    private static final int NARROWEST = 30;

    private record Layout(Gallows gallows, TileSize tile, Keyboard keyboard, int gap, List<String> lines, int top) {
        int wordHeight() {
            return tile.heightOf(lines.size());
        }

        int height() {
            return top + wordHeight() + keyboard.height() + 2 * gap;
        }
    }

    private final HangmanGame game;
    private final Hangman hangman;
    private final Canvas canvas;
    private final Model model;

    HangmanView(HangmanGame game, Canvas canvas, Model model) {
        this.game = game;
        this.canvas = canvas;
        this.model = model;
        hangman = game.hangman();
    }

    void draw() {
        Box window = canvas.window();
        Optional<Layout> fitting = fitting(window);
        if (fitting.isEmpty()) {
            Chrome.askForRoom(
                    canvas,
                    NARROWEST,
                    layout(Gallows.SMALL, TileSize.TEXT, Keyboard.tiny(3), 0, NARROWEST)
                            .height());
            return;
        }
        Layout layout = fitting.get();
        Chrome chrome = new Chrome("HANGMAN", facts(), messages(), keys());
        Box body = chrome.draw(canvas, window.width(), layout.height());
        drawGallows(layout.gallows(), body.rows(0, layout.top()));
        drawSecret(layout, body.rows(layout.top() + layout.gap(), layout.wordHeight()));
        Box keys = body.rows(
                body.height() - layout.keyboard().height(), layout.keyboard().height());
        layout.keyboard().draw(canvas, keys, model.environment().settings(), false, letter -> List.of(mark(letter)));
        chrome.drawMessages(canvas, body, model.remarks());
    }

    /** The handsomest layout that fits, and that breaks no word unless nothing else will do. */
    private Optional<Layout> fitting(Box window) {
        int longestWord = Collections.max(Text.split(hangman.secret(), ' '), Comparator.comparingInt(String::length))
                .length();
        List<Layout> layouts = new ArrayList<>();
        for (TileSize tile :
                List.of(TileSize.LARGE, TileSize.NARROW, TileSize.SPACED, TileSize.LETTER, TileSize.TEXT)) {
            if (tile.widthOf(longestWord) <= window.width() || tile == TileSize.TEXT) {
                layouts.add(layout(
                        Gallows.LARGE, tile, canvas.solid() ? Keyboard.large() : Keyboard.roomy(3), 1, window.width()));
                layouts.add(layout(Gallows.LARGE, tile, Keyboard.roomy(3), 1, window.width()));
                layouts.add(layout(Gallows.SMALL, tile, Keyboard.tight(3), 1, window.width()));
                layouts.add(layout(Gallows.SMALL, tile, Keyboard.tiny(3), tile.tall() ? 1 : 0, window.width()));
            }
        }
        for (int chrome : new int[] {Chrome.ROOMY_ROWS, Chrome.CRAMPED_ROWS}) {
            for (Layout layout : layouts) {
                boolean wideEnough =
                        layout.keyboard().width() + (layout.gallows() == Gallows.LARGE ? 6 : 0) <= window.width();
                if (wideEnough
                        && layout.height() + chrome <= window.height()
                        && (chrome == Chrome.CRAMPED_ROWS || window.height() >= 18)) {
                    return Optional.of(layout);
                }
            }
        }
        return Optional.empty();
    }

    private Layout layout(Gallows gallows, TileSize tile, Keyboard keyboard, int gap, int width) {
        return new Layout(
                gallows,
                tile,
                keyboard,
                gap,
                Text.wrap(hangman.secret(), tile.tilesIn(width)),
                gallows.lines(0, true).size());
    }

    private Mark mark(char letter) {
        return !hangman.hasTried(letter) ? Mark.NONE : hangman.secret().indexOf(letter) >= 0 ? Mark.GREEN : Mark.GRAY;
    }

    private List<String> facts() {
        List<String> facts =
                new ArrayList<>(List.of(Text.count(hangman.letterCount(), "letter"), HangmanWording.total(game)));
        if (game.number().isPresent()) {
            facts.add("Puzzle " + game.number().getAsLong());
        }
        return facts;
    }

    private List<String> messages() {
        if (game.over()) {
            return List.of(HangmanWording.verdict(hangman));
        }
        return game.begun() ? List.of() : model.remarks().greeting(HangmanWording.welcome(hangman));
    }

    private List<Footer.Hint> keys() {
        Footer.Hint help = new Footer.Hint("F1", "help", Optional.of(Key.F1));
        return game.over()
                ? List.of(Footer.enter("play again"), Footer.MENU, help)
                : List.of(Footer.MENU, help, Footer.keys("A-Z", "guess"));
    }

    private void drawGallows(Gallows gallows, Box area) {
        List<String> picture = gallows.lines(hangman.guessesLeft(), !canvas.hasEveryGlyph());
        List<String> counts = counts(gallows == Gallows.LARGE);
        int textX = picture.get(0).length() + (gallows == Gallows.LARGE ? 4 : 2);
        Box box = area.centre(textX + (gallows == Gallows.LARGE ? 26 : 20), picture.size());
        for (int row = 0; row < picture.size(); row++) {
            canvas.write(box.x(), box.y() + row, picture.get(row), Canvas.STRONG);
        }
        for (int row = 0; row < counts.size(); row++) {
            canvas.write(
                    box.x() + textX,
                    box.y() + (picture.size() - counts.size()) / 2 + row,
                    counts.get(row),
                    Style.PLAIN);
        }
    }

    private List<String> counts(boolean roomy) {
        List<String> counts = new ArrayList<>(List.of(
                "Guesses  " + hangman.guessesLeft() + "  " + pips(hangman.guessesLeft(), Hangman.GUESSES, roomy),
                "Warnings " + hangman.warningsLeft() + "  " + pips(hangman.warningsLeft(), Hangman.WARNINGS, roomy)));
        if (game.over()) {
            counts.addAll(
                    roomy
                            ? List.of("", HangmanWording.score(hangman), Wording.yesOrNo(Wording.PLAY_AGAIN))
                            : List.of("Score    " + hangman.score(), Wording.yesOrNo(Wording.PLAY_AGAIN)));
        }
        return counts;
    }

    private String pips(int left, int all, boolean roomy) {
        String gap = roomy ? " " : "";
        return (canvas.pick("●", "■", "o") + gap).repeat(left) + (canvas.pick("·", "·", ".") + gap).repeat(all - left);
    }

    private void drawSecret(Layout layout, Box area) {
        for (int row = 0; row < layout.lines().size(); row++) {
            String line = layout.lines().get(row);
            Box grid = area.centre(layout.tile().widthOf(line.length()), area.height());
            for (int place = 0; place < line.length(); place++) {
                drawCharacter(layout.tile().at(grid, place, row), line.charAt(place));
            }
        }
    }

    private void drawCharacter(Box box, char character) {
        if (!Letters.isLetter(character)) {
            canvas.centre(box, box.height() / 2, String.valueOf(character), Canvas.STRONG);
        } else if (hangman.hasTried(character) || game.over()) {
            Tile.coloured(canvas, box, character, hangman.hasTried(character) ? Mark.GREEN : Mark.GRAY);
        } else if (box.height() > 1) {
            canvas.outline(box, Style.PLAIN, false);
        } else {
            canvas.write(box.x(), box.y(), "_".repeat(box.width()), Style.PLAIN);
        }
    }
}

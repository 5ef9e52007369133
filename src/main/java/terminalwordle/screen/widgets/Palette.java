package terminalwordle.screen.widgets;

import terminalwordle.base.Letters;
import terminalwordle.base.Mark;
import terminalwordle.store.Setting;
import terminalwordle.terminal.Capabilities;
import terminalwordle.terminal.Style;

/** The colours. Every letter has both its colours set, or neither, so it is legible on any theme. */
public record Palette(Capabilities.Colours colours, Capabilities.Background background, boolean colourBlind) {
    private static final int BLACK = 16;
    private static final int WHITE = 231;

    static Palette of(Environment environment) {
        Capabilities.Background background = switch (environment.settings().get(Setting.THEME)) {
            case DARK -> Capabilities.Background.DARK;
            case LIGHT -> Capabilities.Background.LIGHT;
            case AUTO -> environment.capabilities().background();
        };
        return new Palette(
                environment.capabilities().colours(),
                background,
                environment.settings().get(Setting.COLORBLIND));
    }

    /** The style of a letter's tile or key. */
    public Style colorLetter(Mark mark) {
        return switch (colours) {
            case NONE ->
                mark == Mark.GREEN
                        ? Style.PLAIN.inBold().inReverse()
                        : mark == Mark.YELLOW ? Style.PLAIN.inBold() : Style.PLAIN;
            // Bold would brighten a basic colour, and black would turn gray.
            case BASIC ->
                switch (mark) {
                    case GREEN -> Style.of(0, colourBlind ? 3 : 2);
                    case YELLOW -> Style.of(0, colourBlind ? 6 : 3);
                    case GRAY -> Style.of(7, 0);
                    case NONE -> Style.of(0, 7);
                };
            case FULL ->
                switch (mark) {
                    case GREEN -> (colourBlind ? Style.of(BLACK, 208) : Style.of(WHITE, 28)).inBold();
                    case YELLOW -> Style.of(BLACK, colourBlind ? 117 : 178).inBold();
                    case GRAY -> Style.of(WHITE, byTheme(241, 238, 242)).inBold();
                    case NONE -> Style.of(BLACK, byTheme(252, 250, 253)).inBold();
                };
        };
    }

    /** The face of a Scrabble tile. */
    public Style wood() {
        return colours == Capabilities.Colours.FULL ? Style.of(BLACK, 222).inBold() : colorLetter(Mark.NONE);
    }

    /** For lines and outlines, never for letters. */
    public Style faint() {
        return colours == Capabilities.Colours.FULL ? Style.ink(byTheme(244, 240, 249)) : Style.PLAIN;
    }

    /** Draws shapes in the colour of a tile. */
    Style inkOf(Style tile) {
        return Style.ink(tile.background());
    }

    boolean colourless() {
        return colours == Capabilities.Colours.NONE;
    }

    /** Whether marks must tell the states apart, because colours cannot. */
    public boolean marked() {
        return colourBlind || colourless();
    }

    /** A letter in three cells, with its mark if marks are needed. */
    String face(char letter, Mark mark) {
        String sides = switch (marked() ? mark : Mark.NONE) {
            case GREEN -> "[]";
            case YELLOW -> "()";
            case GRAY -> colourless() ? "--" : "  ";
            case NONE -> "  ";
        };
        return sides.charAt(0) + Letters.upper(letter) + sides.charAt(1);
    }

    private int byTheme(int unknown, int dark, int light) {
        return switch (background) {
            case UNKNOWN -> unknown;
            case DARK -> dark;
            case LIGHT -> light;
        };
    }
}

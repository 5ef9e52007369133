package terminalwordle.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The source of every escape code. It remembers what the terminal shows, and turns each frame into the difference. */
public final class AnsiRenderer {
    private static final String CSI = "\u001b[";
    static final String RESET_STYLE = CSI + "m";
    private static final String CLEAR = RESET_STYLE + CSI + "H" + CSI + "2J";
    private static final String BEGIN_UPDATE = CSI + "?2026h";
    private static final String END_UPDATE = CSI + "?2026l";
    private static final String MOUSE_ON = CSI + "?1000h" + CSI + "?1006h";
    private static final String MOUSE_OFF = CSI + "?1006l" + CSI + "?1000l";

    /** Returns to the start of the line and erases it, for a progress bar. */
    public static final String ERASE_LINE = "\r" + CSI + "K";

    private final boolean alternateScreen;
    private Optional<Frame> shown = Optional.empty();
    private Style pen = Style.PLAIN;
    private boolean mouse;
    private boolean watchingTheme;

    public AnsiRenderer(boolean alternateScreen) {
        this.alternateScreen = alternateScreen;
    }

    /** Takes the screen, hides the cursor, turns line wrap off and bracketed paste on. */
    public String enter() {
        forget();
        mouse = false;
        watchingTheme = false;
        return (alternateScreen ? CSI + "?1049h" : "") + CSI + "?25l" + CSI + "?7l" + CSI + "?2004h";
    }

    /** It clears first, since a terminal such as GNU screen may have had no second screen to give. */
    public String leave() {
        return mouse(false) + watchTheme(false) + CSI + "?2004l" + CSI + "?7h" + CSI + "?25h" + CLEAR
                + (alternateScreen ? CSI + "?1049l" : "");
    }

    public String mouse(boolean wanted) {
        String change = wanted == mouse ? "" : wanted ? MOUSE_ON : MOUSE_OFF;
        mouse = wanted;
        return change;
    }

    /** Asks for changes of theme (mode 2031), the background (OSC 11), and the attributes, whose reply comes last. */
    public String watchTheme(boolean wanted) {
        String change =
                wanted == watchingTheme ? "" : wanted ? CSI + "?2031h\u001b]11;?\u001b\\" + CSI + "c" : CSI + "?2031l";
        watchingTheme = wanted;
        return change;
    }

    /** Asks the terminal to put text on the clipboard (OSC 52). It never says whether it did. */
    public static String copy(String text) {
        return "\u001b]52;c;" + Base64.getEncoder().encodeToString(text.getBytes(UTF_8)) + "\u0007";
    }

    /**
     * For a console that would break long lines of codes: pieces that each fit a line, and return to its start. The terminal is told to keep its cursor from one to the next. A code too long for a line is left out.
     */
    static List<String> inPieces(String codes, int columns) {
        List<String> pieces = new ArrayList<>(List.of(""));
        int room = columns - "\u001b8\u001b7\r".length();
        Matcher unit =
                Pattern.compile("\u001b\\[[^@-~]*.|\u001b][^\u0007\\\\]*.|.").matcher(codes);
        while (unit.find()) {
            int last = pieces.size() - 1;
            if (pieces.get(last).length() + unit.group().length() <= room) {
                pieces.set(last, pieces.get(last) + unit.group());
            } else if (unit.group().length() <= room) {
                pieces.add(unit.group());
            }
        }
        String first = codes.startsWith(CSI + "?1049h") ? "" : "\u001b8";
        return IntStream.range(0, pieces.size())
                .mapToObj(i -> (i == 0 ? first : "\u001b8") + pieces.get(i) + "\u001b7\r")
                .toList();
    }

    /** Makes the next frame start from a cleared screen. */
    public void forget() {
        shown = Optional.empty();
    }

    /** The codes that turn what is shown into this frame; none when nothing differs. */
    public String render(Frame frame) {
        StringBuilder codes = new StringBuilder();
        Size size = frame.size();
        if (shown.isEmpty()
                || shown.get().size().columns() != size.columns()
                || shown.get().size().rows() != size.rows()) {
            codes.append(CLEAR);
            pen = Style.PLAIN;
            shown = Optional.of(new Frame(size));
        }
        for (int y = 0; y < size.rows(); y++) {
            renderLine(codes, shown.get(), frame, y);
        }
        shown = Optional.of(frame);
        return codes.isEmpty() ? "" : BEGIN_UPDATE + codes + END_UPDATE;
    }

    private void renderLine(StringBuilder codes, Frame old, Frame frame, int y) {
        // Writing the bottom right cell makes some terminals scroll.
        int width = frame.size().columns() - (y == frame.size().rows() - 1 ? 1 : 0);
        int cursor = -1;
        for (int x = frame.nextChange(old, 0, y); x < width; x = frame.nextChange(old, x + 1, y)) {
            Style style = frame.style(x, y);
            String glyph = frame.shown(x, y);
            if (glyph.isEmpty()) {
                continue;
            }
            if (cursor < 0) {
                codes.append(CSI).append(y + 1).append(';').append(x + 1).append('H');
            } else if (cursor == x - 1 && frame.style(cursor, y).equals(pen)) {
                codes.append(frame.shown(cursor, y));
            } else if (cursor < x) {
                codes.append(CSI).append(x - cursor).append('C');
            }
            if (!style.equals(pen)) {
                appendStyle(codes, style);
                pen = style;
            }
            codes.append(glyph);
            // Terminals disagree on how far an emoji moves the cursor.
            cursor = glyph.length() == 1 ? x + 1 : -1;
        }
    }

    private static void appendStyle(StringBuilder codes, Style style) {
        codes.append(CSI).append(style.bold() ? ";1" : "").append(style.reversed() ? ";7" : "");
        appendColour(codes, '3', style.foreground());
        appendColour(codes, '4', style.background());
        codes.append('m');
    }

    private static void appendColour(StringBuilder codes, char layer, int colour) {
        if (colour != Style.DEFAULT) {
            codes.append(';').append(layer).append(colour < 8 ? "" : "8;5;").append(colour);
        }
    }
}

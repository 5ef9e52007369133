package terminalwordle.terminal;

import java.util.Map;

/** What a terminal can do, judged from the environment. {@code answers} is whether it can be asked about its colours. */
public record Capabilities(
        Colours colours,
        Glyphs glyphs,
        Background background,
        boolean alternateScreen,
        long escapeWait,
        boolean answers) {

    public enum Colours {
        NONE,
        BASIC,
        FULL
    }

    public enum Glyphs {
        ASCII,
        /** The line and half-block characters that every console font has. */
        CONSOLE,
        FULL
    }

    public enum Background {
        UNKNOWN,
        DARK,
        LIGHT
    }

    static final String CLASSIC_CONSOLE = "windows-console";

    /** Windows sets no TERM, but its newer terminals name themselves otherwise. */
    public static String termOnWindows(Map<String, String> environment) {
        boolean modern = environment.containsKey("WT_SESSION") || environment.containsKey("TERM_PROGRAM");
        return environment.getOrDefault("TERM", modern ? "xterm-256color" : CLASSIC_CONSOLE);
    }

    public static Capabilities of(Map<String, String> environment) {
        String term = environment.getOrDefault("TERM", "");
        boolean hardware = term.startsWith("vt") && !term.startsWith("vte");
        boolean console = term.startsWith("linux") || term.startsWith("ansi") || term.startsWith("cons");
        boolean colourless =
                hardware || !environment.getOrDefault("NO_COLOR", "").isEmpty();
        boolean remote = environment.containsKey("SSH_CONNECTION") || environment.containsKey("SSH_TTY");
        return new Capabilities(
                colourless ? Colours.NONE : colours(term, console),
                hardware ? Glyphs.ASCII : console || term.equals(CLASSIC_CONSOLE) ? Glyphs.CONSOLE : Glyphs.FULL,
                background(environment.getOrDefault("COLORFGBG", "")),
                !hardware && !console,
                remote ? 150 : 50,
                !colourless && !term.endsWith("-mono") && answers(term));
    }

    /** Any other terminal might print the question. */
    private static boolean answers(String term) {
        for (String family :
                "xterm tmux screen rxvt alacritty foot kitty wezterm vte gnome konsole st- contour ghostty iterm iTerm mintty rio"
                        .split(" ", -1)) {
            if (term.startsWith(family)) {
                return !term.contains("linux");
            }
        }
        return false;
    }

    public Capabilities on(Background reported) {
        return new Capabilities(colours, glyphs, reported, alternateScreen, escapeWait, answers);
    }

    private static Colours colours(String term, boolean console) {
        boolean old = console || term.startsWith("screen") || term.startsWith("rxvt");
        boolean saysFew = term.endsWith("-color") || term.endsWith("16color");
        return term.endsWith("-mono")
                ? Colours.NONE
                : (old || saysFew) && !term.contains("256") ? Colours.BASIC : Colours.FULL;
    }

    private static Background background(String foregroundAndBackground) {
        return switch (foregroundAndBackground.substring(foregroundAndBackground.lastIndexOf(';') + 1)) {
            case "0", "8" -> Background.DARK;
            case "7", "15" -> Background.LIGHT;
            default -> Background.UNKNOWN;
        };
    }
}

package terminalwordle.engine;

/** {@code note} stands beside the label. {@code name} is what line mode's {@code :play} takes, if anything. */
public record MenuEntry(String name, String label, String note, Choice choice, String key) {
    public enum Section {
        /** In the main menu, whatever is being played. */
        SHORTCUTS,
        GAMES,
        VARIANTS,
        RIVALS,
        COACH
    }

    public static MenuEntry of(String label, String note, Choice choice) {
        return new MenuEntry("", label, note, choice, "");
    }

    /** With a key that chooses it at once. */
    public MenuEntry on(char shortcut) {
        return new MenuEntry(name, label, note, choice, String.valueOf(shortcut));
    }

    public static MenuEntry game(String name, String label, String note, Request request) {
        return new MenuEntry(name, label, note, new Choice.Open(request, false), "");
    }
}

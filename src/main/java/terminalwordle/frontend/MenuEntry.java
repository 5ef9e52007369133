package terminalwordle.frontend;

import terminalwordle.messages.Message;

/**
 * One line of a menu.
 *
 * @param name what line mode knows it by, or empty text if it is only for the full screen
 * @param note stands beside the label
 * @param key the character that chooses it at once, or empty text
 */
public record MenuEntry(String name, Message label, Message note, Choice choice, String key) {
    /** The places in the menus where a game can put entries. */
    public enum Section {
        /** These entries stand in the main menu itself, whatever is being played. */
        SHORTCUTS,
        GAMES,
        VARIANTS,
        RIVALS,
        COACH
    }

    public static MenuEntry of(Message label, Message note, Choice choice) {
        return new MenuEntry("", label, note, choice, "");
    }

    /** Makes an entry that starts a game, which line mode starts with {@code :play NAME}. */
    public static MenuEntry game(String name, Message label, Message note, Request request) {
        return of(label, note, new Choice.Open(request)).named(name);
    }

    public MenuEntry named(String lineModeName) {
        return new MenuEntry(lineModeName, label, note, choice, key);
    }

    /** Gives the entry a key that chooses it at once. */
    public MenuEntry on(char shortcut) {
        return new MenuEntry(name, label, note, choice, String.valueOf(shortcut));
    }
}

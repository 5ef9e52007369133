package terminalwordle.widgets;

import terminalwordle.messages.Phrase;

/** The names of keys, and the words that surround every game in the full screen. */
enum WidgetsSays implements Phrase {
    TAB("Tab"),
    ESC("Esc"),
    ENTER("Enter"),
    // These three stand on keycaps, and the short ones have room for three letters.
    ENTER_CAP("ENTER"),
    SHORT_ENTER_CAP("ENT"),
    SHORT_DELETE_CAP("DEL"),
    CTRL_C("Ctrl-C"),
    // These stand for the arrows where a terminal cannot draw them.
    UP_AND_DOWN("Up/Down"),
    LEFT_AND_RIGHT("Left/Right"),
    LEFT("Left"),
    RIGHT("Right"),

    // Each of these follows the name of its key in the bottom line.
    MENU("menu"),
    HELP("help"),
    HINT("hint"),
    CLOSE("close"),
    QUIT("quit"),

    GUESS_HEADING("Guess"),
    LABEL_BEFORE_ITS_TEXT("{label}:"),
    SIGNS_ON_THE_KEYS("A key's signs are one for each board: ] in its place, ) in another place, - not there."
            + " || A key has one sign for each board."),
    NEEDS_MORE_ROOM("This game needs a window of {columns}×{rows}. Ctrl-C quits."
            + " || This game needs a window of {columns} by {rows}. Ctrl-C quits.");

    private final String english;

    WidgetsSays(String english) {
        this.english = english;
    }

    @Override
    public String english() {
        return english;
    }
}

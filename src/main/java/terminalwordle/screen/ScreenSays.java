package terminalwordle.screen;

import terminalwordle.messages.Phrase;

/** What the menus and the other panels of the full screen say. */
enum ScreenSays implements Phrase {
    MENU("Menu"),
    BACK_TO_THE_GAME("Back to the game"),
    BACK_TO_THE_PAGE("Back to the page"),
    THIS_PAGE("This page"),
    THIS_GAME("This game"),
    HINT("Hint"),
    NEW_GAME("New game"),
    GIVE_UP("Give up"),
    PLAY("Play"),
    OTHER_GAMES("Other games"),
    VARIANTS("Variants"),
    RIVALS("Friends and rivals"),
    COACH("Coach"),
    LANGUAGE("Language"),
    WORDS_TO_GUESS("Play in"),
    WORDS_TO_READ("Read in"),
    LANGUAGE_IN_USE("in use"),
    LANGUAGE_OF_THE_FILE("The word file sets the language here."),
    MORE("More"),
    STATISTICS("Statistics"),
    SETTINGS("Settings"),
    HELP("Help"),
    QUIT("Quit"),

    REALLY_GIVE_UP("Give up this game?"),
    KEEP_PLAYING("Keep playing"),
    GIVE_IT_UP("Give it up"),
    LEAVE_IT("Leave it"),

    // Each of these follows the name of its key in the bottom line.
    KEY_MOVES("move"),
    KEY_CHOOSES("choose"),
    KEY_CHANGES("change"),
    KEY_ACCEPTS("accept"),
    KEY_OPENS("open"),
    KEY_SCROLLS("scroll"),
    KEY_TO_PREVIOUS("previous"),
    KEY_TO_NEXT("next"),

    SHARE("Share"),
    SENT_TO_THE_CLIPBOARD("Sent to your terminal's clipboard."),
    IF_PASTING_FAILS("If pasting fails, select the text below."),

    ABOUT_THE_KEYS("Tab or Esc opens the menu, and F2 asks for a hint."
            + " Ctrl-U clears the row, Ctrl-L repaints and Ctrl-Z suspends."),
    ONE_MOMENT("One moment… || One moment"),
    THINKING("Thinking… || Thinking"),
    // The reason has no stop of its own, as in "Not in word list".
    REFUSAL_WITH_ADVICE("{reason}. {advice}"),
    NO_WAY_OUT("answer this, or quit with Ctrl-C. The usual game cannot open instead: {cause}");

    private final String english;

    ScreenSays(String english) {
        this.english = english;
    }

    @Override
    public String english() {
        return english;
    }
}

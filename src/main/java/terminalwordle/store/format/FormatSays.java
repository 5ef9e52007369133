package terminalwordle.store.format;

import terminalwordle.messages.Phrase;

/** Why something that was stored cannot be used. */
enum FormatSays implements Phrase {
    GAME_MAKES_NO_SENSE("a saved game makes no sense"),
    UNKNOWN_WORD("unknown word in a saved game"),

    // "It" is a file, whose name stands before the cause.
    NEWER_VERSION("it is from a newer version of wordle"),
    UPGRADE_FIRST("it is from a newer version of wordle; upgrade this one first"),

    // Each of these is an item in the list of what was skipped in the settings file.
    UNUSABLE_LINE("line {number}: {cause}"),
    UNDECODABLE_LINE("line {number}: it is not saved as UTF-8"),
    UNDECODABLE_COMMENT("line {number}: only its comment, which is not saved as UTF-8");

    private final String english;

    FormatSays(String english) {
        this.english = english;
    }

    @Override
    public String english() {
        return english;
    }
}

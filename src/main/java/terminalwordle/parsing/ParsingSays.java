package terminalwordle.parsing;

import terminalwordle.messages.Phrase;

/** Why a number or some JSON is refused. */
enum ParsingSays implements Phrase {
    // The name is an option, such as --tries, or a noun, such as "a seed".
    NOT_IN_RANGE("{name} must be a whole number from {least} to {most}, not {typed}"),
    STORED_NUMBER_MAKES_NO_SENSE("a saved number makes no sense"),
    BROKEN_JSON("its JSON is broken near character {place}");

    private final String english;

    ParsingSays(String english) {
        this.english = english;
    }

    @Override
    public String english() {
        return english;
    }
}

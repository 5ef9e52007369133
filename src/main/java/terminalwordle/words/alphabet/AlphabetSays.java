package terminalwordle.words.alphabet;

import terminalwordle.messages.Phrase;

/** How an alphabet is named, and why some letters cannot make one. */
enum AlphabetSays implements Phrase {
    /** This is the first item in a list of letters, as in "a to z and ñ". */
    A_TO_Z("a to z"),
    WRONG_NUMBER_OF_LETTERS("an alphabet can have 1 to {most} letters, and these words use {found}"),
    DOES_NOT_FIT_A_TILE("{letter} cannot stand on a tile, which holds one narrow letter, read from left to right:"
            + " Latin, Greek, Cyrillic, Armenian or Georgian");

    private final String english;

    AlphabetSays(String english) {
        this.english = english;
    }

    @Override
    public String english() {
        return english;
    }
}

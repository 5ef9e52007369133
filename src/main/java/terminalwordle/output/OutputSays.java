package terminalwordle.output;

import terminalwordle.messages.Phrase;

/** The words that printing adds to what it is given. */
enum OutputSays implements Phrase {
    GUESS_HEADING("Guess"),
    // A listener gets a label and its text as one sentence.
    LABELLED("{label}: {text}"),

    WARNING("wordle: {notice}"),
    CANNOT_WRITE("cannot write the output: {cause}");

    private final String english;

    OutputSays(String english) {
        this.english = english;
    }

    @Override
    public String english() {
        return english;
    }
}

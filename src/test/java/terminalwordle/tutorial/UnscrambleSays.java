package terminalwordle.tutorial;

import terminalwordle.messages.Phrase;

enum UnscrambleSays implements Phrase {
    NAME("Unscramble"),
    AIM("Put the letters in order."),
    PUZZLE("Unscramble {length: # letter | # letters}: {letters}"),
    PROMPT("Your word: || Type your word:"),
    WRONG("That is not it."),
    FOUND("You found it!");

    private final String english;

    UnscrambleSays(String english) {
        this.english = english;
    }

    @Override
    public String english() {
        return english;
    }
}

package terminalwordle.games.wordle.challenge;

import terminalwordle.messages.Phrase;

/** What is said in a challenge to a friend, and of one that cannot be made or read. */
enum ChallengeSays implements Phrase {
    // A pasted message is recognised by the {program} in its first line.
    FIND_MY_WORD("{program} challenge: can you find my word?"),
    BEAT_MY_SCORE("{program} challenge: can you beat my {score}?"),
    IT_BEAT_ME("{program} challenge: it beat me. Can you find it?"),

    SEVERAL_BOARDS("a challenge is one word, and the last game had {boards} boards"),
    NOT_A_CODE("{typed} is not a challenge code; check it for a mistyped or missing character");

    private final String english;

    ChallengeSays(String english) {
        this.english = english;
    }

    @Override
    public String english() {
        return english;
    }
}

package terminalwordle.games.wordle.game;

import terminalwordle.games.wordle.rules.Wordle;
import terminalwordle.messages.Message;

/** A few words on how a finished puzzle went. */
final class Praise {
    private Praise() {}

    static Message of(Wordle wordle) {
        if (!wordle.won()) {
            // The verdict tells of a loss, and once is enough.
            return Message.NONE;
        }
        int tries = wordle.guesses().size();
        if (tries > 1 && wordle.rules().isLastTry(tries - 1)) {
            return BoardGameSays.WON_AT_THE_LAST_TRY;
        }
        int wasted = Math.max(0, tries - wordle.boards().size());
        return switch (wasted) {
            case 0 -> BoardGameSays.NO_GUESS_WASTED;
            case 1 -> BoardGameSays.ONE_GUESS_WASTED;
            case 2 -> BoardGameSays.TWO_GUESSES_WASTED;
            case 3 -> BoardGameSays.THREE_GUESSES_WASTED;
            default -> BoardGameSays.MORE_GUESSES_WASTED;
        };
    }
}

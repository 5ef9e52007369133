package terminalwordle.play;

import java.util.Optional;

/** What every game says, in both front ends. */
public final class Wording {
    public static final String PLAY_AGAIN = "Play again?";
    public static final String GIVE_UP_FOR_NEW = "Give up this game and start a new one?";
    public static final String YES_OR_NO = "Please answer y or n.";
    public static final String GAME_IS_OVER = "This game is over.";
    public static final String NO_HINTS = "Scrabble has no hints, but the best play is shown after each hand.";

    private Wording() {}

    public static String yesOrNo(String question) {
        return question + " (y/n)";
    }

    /** What giving a game up reveals. */
    public static String givenUp(Game game) {
        Game ended = game.giveUp();
        if (ended instanceof WordleGame wordleGame) {
            return WordleWording.verdict(wordleGame.puzzle().wordle());
        }
        return ended instanceof HangmanGame hangman
                ? HangmanWording.verdict(hangman.hangman())
                : ScrabbleWording.total(((ScrabbleGame) ended).totals());
    }

    /** The points of a game that adds them up, to show on leaving it. */
    public static Optional<String> total(Game game) {
        if (game instanceof HangmanGame hangman && (game.over() || hangman.total() > 0)) {
            return Optional.of(HangmanWording.total(hangman));
        }
        return game instanceof ScrabbleGame scrabble && game.over()
                ? Optional.of(ScrabbleWording.total(scrabble.totals()))
                : Optional.empty();
    }
}

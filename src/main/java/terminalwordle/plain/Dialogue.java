package terminalwordle.plain;

import terminalwordle.play.Game;
import terminalwordle.play.HangmanGame;
import terminalwordle.play.ScrabbleGame;
import terminalwordle.play.Session;
import terminalwordle.play.WordleGame;

/** One game, told in lines. It holds the game as it stands, and saves each move. */
sealed interface Dialogue permits WordleDialogue, HangmanDialogue, ScrabbleDialogue {

    static Dialogue of(Game game, Console console, Session session) {
        if (game instanceof WordleGame wordleGame) {
            return new WordleDialogue(wordleGame, console, session);
        }
        return game instanceof HangmanGame hangman
                ? new HangmanDialogue(hangman, console.output(), session)
                : new ScrabbleDialogue((ScrabbleGame) game, console, session);
    }

    Game game();

    /** Welcomes the player and, for a saved game, says where it stands. */
    void begin();

    /** Says what the player needs to know now, and returns the prompt. */
    String prompt();

    void enter(String entry);

    /** Repeats everything that is known. */
    void board();

    void hint();

    void giveUp();

    default void difficultyChanged() {}
}

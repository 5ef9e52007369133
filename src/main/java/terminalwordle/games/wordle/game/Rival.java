package terminalwordle.games.wordle.game;

import java.util.List;
import terminalwordle.games.wordle.rules.Clue;
import terminalwordle.games.wordle.rules.Wordle;
import terminalwordle.messages.Message;

/**
 * Somebody who has already played the player's word.
 *
 * @param wordle the rival's finished game
 * @param matched the rival's rows whose colours the player may see, which is one for each of the player's guesses
 */
public record Rival(Message name, Wordle wordle, List<Clue> matched) {}

package terminalwordle.engine;

/**
 * What makes a game this game and no other.
 *
 * @param text counts the game once, however many times it is recorded
 * @param practice whether it is left out of the slots and the statistics
 */
public record GameId(String text, boolean practice) {
    /** The id of one part of a game that has several. */
    public GameId part(int number) {
        return new GameId(text + "-" + number, practice);
    }
}

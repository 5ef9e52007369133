package terminalwordle.play;

/**
 * What makes a game this game and no other.
 *
 * @param id counts the game once, however many times it is recorded
 * @param practice whether it is left out of the slots and the statistics
 */
public record Ticket(String id, boolean practice) {

    /** The ticket of one game of a match, or one hand of several. */
    Ticket part(int number) {
        return new Ticket(id + "-" + number, practice);
    }
}

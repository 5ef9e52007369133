package terminalwordle.engine;

import java.util.Optional;

/** What comes of a move. */
public sealed interface Outcome {
    /** {@code note} is for the player, and may be empty; {@code job} works out more to tell. */
    record Accepted(Game game, String note, Optional<Job> job) implements Outcome {}

    /** It costs nothing. */
    record Refused(String reason) implements Outcome {}

    static Outcome of(Game game) {
        return of(game, "");
    }

    static Outcome of(Game game, String note) {
        return new Accepted(game, note, Optional.empty());
    }
}

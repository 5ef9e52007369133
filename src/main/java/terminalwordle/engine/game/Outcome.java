package terminalwordle.engine.game;

import java.util.Optional;
import java.util.function.Supplier;
import terminalwordle.messages.Message;

/** What comes of a move in a game of type {@code G}. A note is for the player, and may be empty. */
public sealed interface Outcome<G> {
    /**
     * The move has led to a new state of the game.
     *
     * @param slowNote works out a note that takes too long to be ready at once, such as a hint
     */
    record Accepted<G>(G game, Message note, Optional<Supplier<Message>> slowNote) implements Outcome<G> {}

    /** The move was allowed, and has changed nothing. */
    record Unchanged<G>(Message note) implements Outcome<G> {}

    /** The move was not allowed. It costs nothing. The advice is only for a person, and may be empty. */
    record Refused<G>(Message reason, Message advice) implements Outcome<G> {}

    static <G> Outcome<G> of(G game) {
        return of(game, Message.NONE);
    }

    static <G> Outcome<G> of(G game, Message note) {
        return new Accepted<>(game, note, Optional.empty());
    }

    static <G> Outcome<G> withSlowNote(G game, Supplier<Message> note) {
        return new Accepted<>(game, Message.NONE, Optional.of(note));
    }

    static <G> Outcome<G> unchanged() {
        return unchanged(Message.NONE);
    }

    static <G> Outcome<G> unchanged(Message note) {
        return new Unchanged<>(note);
    }

    static <G> Outcome<G> refused(Message reason) {
        return new Refused<>(reason, Message.NONE);
    }
}

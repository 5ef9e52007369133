package terminalwordle.frontend;

import java.util.Optional;
import terminalwordle.engine.game.Game;
import terminalwordle.engine.game.Move;
import terminalwordle.messages.Message;

/**
 * What a screen wants to happen. Each part is optional, and they take effect in this order.
 *
 * @param screen takes the place of the present one
 * @param note takes the place of the note that is showing; empty text clears it
 * @param refusal shows for a moment
 * @param choice is carried out as if it had been chosen from a menu
 */
public record Reaction<G extends Game<G>>(
        Optional<Screen<G>> screen, Optional<Message> note, Optional<Message> refusal, Optional<Choice> choice) {

    public static <G extends Game<G>> Reaction<G> none() {
        return new Reaction<G>(Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty());
    }

    public static <G extends Game<G>> Reaction<G> show(Screen<G> screen) {
        return new Reaction<>(Optional.of(screen), Optional.empty(), Optional.empty(), Optional.empty());
    }

    public static <G extends Game<G>> Reaction<G> play(Move move) {
        return choose(new Choice.Play(move));
    }

    public static <G extends Game<G>> Reaction<G> choose(Choice choice) {
        Reaction<G> nothingElse = none();
        return nothingElse.andChoose(choice);
    }

    public static <G extends Game<G>> Reaction<G> refuse(Message reason) {
        Reaction<G> nothingElse = none();
        return nothingElse.andRefuse(reason);
    }

    public Reaction<G> andNote(Message text) {
        return new Reaction<>(screen, Optional.of(text), refusal, choice);
    }

    public Reaction<G> andRefuse(Message reason) {
        return new Reaction<>(screen, note, Optional.of(reason), choice);
    }

    public Reaction<G> andChoose(Choice chosen) {
        return new Reaction<>(screen, note, refusal, Optional.of(chosen));
    }
}

package terminalwordle.screen;

import java.util.function.Supplier;
import terminalwordle.engine.game.Game;
import terminalwordle.engine.game.Move;
import terminalwordle.engine.game.Outcome;
import terminalwordle.frontend.Job;
import terminalwordle.frontend.Reaction;
import terminalwordle.frontend.Screen;
import terminalwordle.messages.Message;
import terminalwordle.terminal.KeyEvent;

/** The part of {@link Update} that passes keys and outcomes to the game's own screen, and does what that asks for. */
final class GameUpdate {
    private GameUpdate() {}

    static <G extends Game<G>> Next keyPressed(KeyEvent key, OnScreen<G> shown, Model model) {
        Reaction<G> reaction = shown.screen().keyPressed(key, model.scene());
        return react(reaction, shown, model);
    }

    static <G extends Game<G>> Next played(Action.Played<G> played, Model model) {
        OnScreen<G> shown = played.before();
        Outcome<G> outcome = played.outcome();
        if (outcome instanceof Outcome.Accepted<G> accepted) {
            Reaction<G> reaction = shown.screen().moved(played.move(), accepted.game(), model.scene());
            return react(reaction, shown, noted(played.move(), accepted, model));
        }
        if (outcome instanceof Outcome.Unchanged<G> unchanged) {
            if (model.scene().voice().say(unchanged.note()).isEmpty()) {
                return Next.of(model);
            }
            return Next.of(model.noting(unchanged.note()));
        }
        if (outcome instanceof Outcome.Refused<G> refused) {
            Screen<G> screen = shown.screen().refused(model.scene());
            Model shaken = model.showing(shown.with(screen));
            if (refused.advice().isEmpty()) {
                return Next.of(shaken.refusing(refused.reason()));
            }
            // The advice takes longer to read than a refusal shows, so it also stays as a note.
            Message both = ScreenSays.REFUSAL_WITH_ADVICE.with(refused.reason(), refused.advice());
            return Next.of(shaken.refusing(both).noting(refused.advice()));
        }
        throw new IllegalStateException("nobody shows " + outcome);
    }

    private static Model noted(Move move, Outcome.Accepted<?> accepted, Model model) {
        if (accepted.slowNote().isPresent()) {
            Supplier<Message> note = accepted.slowNote().get();
            return model.noting(ScreenSays.THINKING).withSlowNote(new Job<>(session -> note.get()));
        }
        if (move instanceof Move.SettingChanged) {
            // A hint that was paid for is still owed after a change of settings.
            return model.noting(accepted.note());
        }
        return model.noting(accepted.note()).withoutSlowNote();
    }

    private static <G extends Game<G>> Next react(Reaction<G> reaction, OnScreen<G> shown, Model before) {
        Model model = before;
        if (reaction.screen().isPresent()) {
            model = model.showing(shown.with(reaction.screen().get()));
        }
        if (reaction.note().isPresent()) {
            model = model.noting(reaction.note().get());
        }
        if (reaction.refusal().isPresent()) {
            model = model.refusing(reaction.refusal().get());
        }
        if (reaction.choice().isPresent()) {
            return Choices.act(reaction.choice().get(), model);
        }
        return Next.of(model);
    }
}

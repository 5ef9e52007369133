package terminalwordle.screen;

import java.util.List;
import terminalwordle.engine.Move;

/** The result of an update: the new model, and what should be done about it. */
public record Next(Model model, List<Effect> effects) {
    public static Next of(Model model, Effect... effects) {
        return new Next(model, List.of(effects));
    }

    public static Next playing(Move move, Model model) {
        return of(model, new Effect.Play(move));
    }
}

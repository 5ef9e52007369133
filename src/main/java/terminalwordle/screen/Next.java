package terminalwordle.screen;

import java.util.List;

/** The result of an update: the new model, and what the controller should do. */
public record Next(Model model, List<Effect> effects) {
    static Next of(Model model, Effect... effects) {
        return new Next(model, List.of(effects));
    }
}

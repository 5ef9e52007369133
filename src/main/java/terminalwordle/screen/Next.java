package terminalwordle.screen;

import java.util.List;
import terminalwordle.words.Lists;

/** The result of an update: the new model, and what should be done about it. */
record Next(Model model, List<Effect> effects) {

    static Next of(Model model, Effect... effects) {
        return new Next(model, List.of(effects));
    }

    /** Shows a screen whose game has changed, saves the game, and asks what the screen now wants to know. */
    static Next moved(Model model, Screen screen) {
        return new Next(
                model.showing(screen), Lists.joined(List.of(new Effect.Save(screen.game())), screen.questions()));
    }
}

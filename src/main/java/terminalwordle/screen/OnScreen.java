package terminalwordle.screen;

import java.util.Optional;
import java.util.function.Function;
import terminalwordle.engine.game.Game;
import terminalwordle.frontend.Awaited;
import terminalwordle.frontend.InPlay;
import terminalwordle.frontend.Presenter;
import terminalwordle.frontend.Screen;
import terminalwordle.widgets.Scene;

/**
 * The game in play, as its own screen and its presenter. The framework does not know what {@code G} is. It only knows that
 * these two agree on it, which is enough to pass a game from one to the other.
 */
public record OnScreen<G extends Game<G>>(Screen<G> screen, Presenter<G> presenter) {
    static <G extends Game<G>> OnScreen<G> of(InPlay<G> inPlay, Scene scene) {
        Presenter<G> presenter = inPlay.presenter();
        return new OnScreen<>(presenter.screen(inPlay.game(), scene), presenter);
    }

    public G game() {
        return screen.game();
    }

    public InPlay<G> inPlay() {
        return new InPlay<>(game(), presenter);
    }

    OnScreen<G> with(Screen<G> changed) {
        return new OnScreen<>(changed, presenter);
    }

    OnScreen<G> covered(Scene scene) {
        return with(screen.covered(scene));
    }

    Optional<Awaited<Action>> awaited(Scene scene) {
        Function<Screen<G>, Action> ready = informed -> new Action.ScreenReady(with(informed));
        return screen.awaited(scene).map(awaited -> awaited.then(ready));
    }
}

package terminalwordle.screen;

import java.util.List;
import java.util.Optional;
import terminalwordle.play.Game;
import terminalwordle.words.Lists;

/**
 * Everything on the screen.
 *
 * @param screen absent only while the first game's question is being asked
 * @param panels what lies over the screen, the topmost last
 * @param note a hint or a notice, which stays until the next move
 * @param refusal goes at the next key, or at {@code refusalEnds}
 */
record Model(Scene scene, Optional<Screen> screen, List<Panel> panels, String note, String refusal, long refusalEnds) {
    private static final long REFUSAL_TIME = 2000;

    static Model empty(Scene scene) {
        return new Model(scene, Optional.empty(), List.of(), "", "", Scene.NEVER);
    }

    Optional<Game> game() {
        return screen.isPresent() ? Optional.of(screen.get().game()) : Optional.empty();
    }

    Model in(Scene changed) {
        return new Model(changed, screen, panels, note, refusal, refusalEnds);
    }

    Model showing(Screen shown) {
        return new Model(scene, Optional.of(shown), panels, note, refusal, refusalEnds);
    }

    Model noting(String text) {
        return new Model(scene, screen, panels, text, refusal, refusalEnds);
    }

    Model refusing(String text) {
        return new Model(scene, screen, panels, note, text, text.isEmpty() ? Scene.NEVER : scene.now() + REFUSAL_TIME);
    }

    Model opening(Panel panel) {
        return withPanels(Lists.plus(panels, panel));
    }

    Model replacingPanel(Panel panel) {
        return withPanels(Lists.withLast(panels, panel));
    }

    Model closingPanel() {
        return withPanels(Lists.withoutLast(panels));
    }

    Model closingPanels() {
        return withPanels(List.of());
    }

    private Model withPanels(List<Panel> changed) {
        return new Model(scene, screen, changed, note, refusal, refusalEnds);
    }
}

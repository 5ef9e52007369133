package terminalwordle.screen;

import terminalwordle.engine.session.Session;
import terminalwordle.frontend.Request;
import terminalwordle.frontend.Step;
import terminalwordle.messages.Problem;

/** The game that Esc leads to when there is none yet. The player did not name it, so a refusal has to say what it is about. */
record WayOut(Request usualGame) implements Request {
    @Override
    public Step open(Session session) {
        try {
            return usualGame.open(session);
        } catch (Problem problem) {
            throw Problem.failure(ScreenSays.NO_WAY_OUT.with(problem.line()));
        }
    }
}

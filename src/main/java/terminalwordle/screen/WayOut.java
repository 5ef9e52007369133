package terminalwordle.screen;

import terminalwordle.bridge.Raw;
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
            throw Problem.failure(Raw.of("answer this, or quit with Ctrl-C. The usual game cannot open instead: "
                    + Raw.text(problem.line())));
        }
    }
}

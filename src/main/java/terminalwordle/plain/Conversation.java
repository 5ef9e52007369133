package terminalwordle.plain;

import terminalwordle.engine.Game;
import terminalwordle.engine.Job;
import terminalwordle.engine.JobResult;
import terminalwordle.engine.Move;
import terminalwordle.engine.Outcome;
import terminalwordle.engine.Session;

/** One game in line mode: it plays the moves, and has the game's dialogue tell of them. */
final class Conversation {
    private final Dialogue.Factory dialogues;
    private final Console console;
    private final Session session;
    private Game game;

    Conversation(Game game, Dialogue.Factory dialogues, Console console, Session session) {
        this.game = game;
        this.dialogues = dialogues;
        this.console = console;
        this.session = session;
    }

    Game game() {
        return game;
    }

    Dialogue dialogue() {
        return dialogues.dialogue(game, console, session);
    }

    void begin() {
        dialogue().begin();
        goOn();
    }

    void enter(String entry) {
        if (game.question().isPresent()) {
            console.yesOrNo(entry).ifPresent(yes -> play(new Move.Answer(yes)));
        } else {
            play(new Move.Enter(entry));
        }
    }

    void play(Move move) {
        Outcome outcome = session.play(game, move);
        if (outcome instanceof Outcome.Refused refused) {
            console.output().line(refused.reason());
        } else if (outcome instanceof Outcome.Accepted accepted) {
            boolean changed = accepted.game() != game;
            game = accepted.game();
            console.output().note(accepted.note());
            accepted.job().ifPresent(this::show);
            if (changed) {
                dialogue().moved(move);
                goOn();
            }
        }
    }

    /** There is no screen to linger on, so the next part starts at once. */
    private void goOn() {
        if (game.stage() == Game.Stage.BETWEEN_PARTS) {
            play(Move.Basic.NEXT);
        }
    }

    void show(Job job) {
        JobResult result = job.work().apply(session);
        if (result instanceof JobResult.Reading reading) {
            console.output().report(reading.report());
        } else if (result instanceof JobResult.Message message) {
            console.output().line(message.text());
        } else if (result instanceof JobResult.Share share) {
            console.output().line(share.text() + (share.copied() ? "\n\nCopied to the clipboard." : ""));
        }
    }
}

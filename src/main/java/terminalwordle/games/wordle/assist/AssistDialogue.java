package terminalwordle.games.wordle.assist;

import java.util.List;
import terminalwordle.base.Audience;
import terminalwordle.bridge.Raw;
import terminalwordle.engine.game.Move;
import terminalwordle.engine.session.Session;
import terminalwordle.frontend.Dialogue;
import terminalwordle.games.wordle.coach.AdviceText;
import terminalwordle.games.wordle.rules.Clue;
import terminalwordle.games.wordle.wording.KnownLetters;
import terminalwordle.messages.Message;
import terminalwordle.output.Output;

/** The assistant in line mode: one clue at a time. */
public record AssistDialogue(Assist game, Output output, Session session) implements Dialogue {
    @Override
    public void begin() {
        if (output.spoken()) {
            output.line(Raw.of("Type each guess with its colours, like crane gray green yellow gray gray."));
            output.line(Raw.of(":undo takes one back, and :board gives more advice."));
        } else {
            output.line(
                    Raw.of(
                            "Type each guess with its colours, like crane .gy.. for a green R and a yellow A. :undo takes one back."));
        }
        if (game.rules().boards() > 1) {
            output.line(Raw.of(
                    "Give the colours of each board, with commas between them, and nothing for a solved board."));
        }
        advise();
    }

    @Override
    public Message prompt() {
        return Raw.of("\nClue " + (game.sheet().rows() + 1) + ":");
    }

    @Override
    public void moved(Move move) {
        advise();
    }

    private void advise() {
        output.blankLine();
        if (game.over()) {
            output.line(Raw.of(game.verdict()));
            if (session.reader() == Audience.PERSON && game.reviewable().isPresent()) {
                boolean canLog = game.logging().isPresent() && session.audience() == Audience.PERSON;
                output.line(
                        canLog
                                ? Raw.of(":review explains this game, and :log records it.")
                                : Raw.of(":review explains this game."));
            }
        } else {
            AdviceText advice = game.advice(session);
            if (output.spoken()) {
                output.line(advice.briefly());
            } else {
                output.lines(advice.lines());
            }
            if (advice.advice().problem().isPresent() && session.reader() == Audience.PERSON) {
                output.line(Raw.of(":undo takes the last clue back."));
            }
        }
    }

    @Override
    public void board() {
        List<List<Clue>> boards = game.sheet().boards();
        for (int board = 0; board < boards.size(); board++) {
            if (boards.size() > 1) {
                output.line(Raw.of("Board " + (board + 1)));
            }
            tellClues(boards.get(board));
        }
        if (output.spoken() && !game.over()) {
            output.lines(game.advice(session).lines());
        } else {
            advise();
        }
    }

    private void tellClues(List<Clue> clues) {
        if (output.spoken()) {
            new KnownLetters(clues, game.rules().alphabet()).sentences().forEach(output::line);
            return;
        }
        for (Clue clue : clues) {
            output.guess(clue.guess(), clue.marks());
        }
    }

    @Override
    public boolean offersAnotherGame() {
        return session.reader() == Audience.PERSON;
    }
}

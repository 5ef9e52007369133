package terminalwordle.games.wordle.assist;

import java.util.ArrayList;
import java.util.List;
import terminalwordle.base.Audience;
import terminalwordle.engine.game.Move;
import terminalwordle.engine.session.Session;
import terminalwordle.frontend.Dialogue;
import terminalwordle.games.wordle.coach.AdviceText;
import terminalwordle.games.wordle.rules.Clue;
import terminalwordle.games.wordle.wording.KnownLetters;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.messages.Report;
import terminalwordle.output.Output;

/** The assistant in line mode: one clue at a time. */
public record AssistDialogue(Assist game, Output output, Session session) implements Dialogue {
    @Override
    public void begin() {
        Message forTheEar = As.lines(List.of(AssistSays.WELCOME_FOR_THE_EAR, AssistSays.COMMANDS_FOR_THE_EAR));
        output.line(As.eyeOrEar(AssistSays.WELCOME, forTheEar));
        if (game.rules().boards() > 1) {
            output.line(AssistSays.WELCOME_TO_SEVERAL_BOARDS);
        }
        advise();
    }

    @Override
    public Message prompt() {
        Message prompt = AssistSays.PROMPT.with(As.count(game.sheet().rows() + 1));
        return As.lines(List.of(Message.NONE, prompt));
    }

    @Override
    public void moved(Move move) {
        advise();
    }

    /** A listener has to hear the advice after every clue, and so gets only its gist. */
    private void advise() {
        output.blankLine();
        if (game.over()) {
            tellVerdict();
            return;
        }
        AdviceText advice = game.advice(session);
        showOrSay(advice.lines(), List.of(advice.briefly()));
        output.note(wayBack(advice));
    }

    /** Tells a person how to go on from clues that no word fits. */
    private static Message wayBack(AdviceText advice) {
        if (advice.advice().problem().isEmpty()) {
            return Message.NONE;
        }
        return As.personOrScript(AssistSays.HOW_TO_UNDO, Message.NONE);
    }

    private void tellVerdict() {
        output.line(game.verdict());
        if (game.logging().isPresent() && session.audience() == Audience.PERSON) {
            output.line(AssistSays.HOW_TO_REVIEW_AND_LOG);
        } else if (game.reviewable().isPresent()) {
            output.note(As.personOrScript(AssistSays.HOW_TO_REVIEW, Message.NONE));
        }
    }

    /** Here a listener gets all of the advice too. */
    @Override
    public void board() {
        List<List<Clue>> boards = game.sheet().boards();
        for (int board = 0; board < boards.size(); board++) {
            if (boards.size() > 1) {
                output.line(AssistSays.BOARD.with(As.count(board + 1)));
            }
            tellClues(boards.get(board));
        }
        output.blankLine();
        if (game.over()) {
            tellVerdict();
            return;
        }
        AdviceText advice = game.advice(session);
        output.lines(advice.lines());
        output.note(As.eyeOrEar(wayBack(advice), Message.NONE));
    }

    /** A listener cannot look from row to row, and is told what the clues add up to. */
    private void tellClues(List<Clue> clues) {
        List<Report.Line> rows = new ArrayList<>();
        for (Clue clue : clues) {
            rows.add(Report.Line.of(new Report.Example(clue.guess(), clue.marks())));
        }
        showOrSay(rows, new KnownLetters(clues, game.rules().alphabet()).sentences());
    }

    private void showOrSay(List<Report.Line> forTheEye, List<Message> forTheEar) {
        output.lines(forTheEye.stream().map(Report.Line::unspoken).toList());
        output.note(As.eyeOrEar(Message.NONE, As.lines(forTheEar)));
    }

    @Override
    public boolean offersAnotherGame() {
        return session.reader() == Audience.PERSON;
    }
}

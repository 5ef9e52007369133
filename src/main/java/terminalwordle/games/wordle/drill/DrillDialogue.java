package terminalwordle.games.wordle.drill;

import java.util.List;
import terminalwordle.base.Audience;
import terminalwordle.base.Lists;
import terminalwordle.engine.game.Move;
import terminalwordle.frontend.Dialogue;
import terminalwordle.games.wordle.rules.Clue;
import terminalwordle.games.wordle.rules.Wordle;
import terminalwordle.games.wordle.wording.KnownLetters;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.messages.Report;
import terminalwordle.output.Output;

/** The drill in line mode. */
public record DrillDialogue(Drill game, Output output, Audience player) implements Dialogue {
    @Override
    public void begin() {
        board();
        tellVerdict();
    }

    @Override
    public Message prompt() {
        return As.lines(List.of(Message.NONE, DrillSays.PROMPT));
    }

    @Override
    public void moved(Move move) {
        if (move == Move.Basic.NEXT) {
            output.blankLine();
            board();
        }
        tellVerdict();
    }

    private void tellVerdict() {
        game.rating().ifPresent(rating -> output.lines(game.verdict(rating)));
        if (game.over()) {
            output.blankLine();
            output.line(game.summary());
        }
    }

    /** A listener cannot look from row to row, and is told what the clues add up to. */
    @Override
    public void board() {
        output.line(As.facts(game.facts()));
        Wordle position = game.exercise().game();
        for (Clue clue : position.clues()) {
            Report.Line row = Report.Line.of(new Report.Example(clue.guess(), clue.marks()));
            output.lines(List.of(row.unspoken()));
        }
        output.note(As.eyeOrEar(Message.NONE, inWords(position)));
        output.lines(game.task());
    }

    private static Message inWords(Wordle position) {
        Message guesses = DrillSays.GUESSES_SO_FAR.with(As.commas(As.words(position.guesses())));
        KnownLetters known = new KnownLetters(position.clues(), position.rules().alphabet());
        return As.lines(Lists.joined(List.of(guesses), known.sentences()));
    }

    @Override
    public boolean offersAnotherGame() {
        return player == Audience.PERSON;
    }
}

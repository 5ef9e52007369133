package terminalwordle.games.wordle.drill;

import terminalwordle.base.Audience;
import terminalwordle.bridge.Raw;
import terminalwordle.engine.game.Move;
import terminalwordle.frontend.Dialogue;
import terminalwordle.games.wordle.rules.Wordle;
import terminalwordle.games.wordle.wording.KnownLetters;
import terminalwordle.messages.Message;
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
        return Raw.of("\nYour guess:");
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
            output.line(Raw.of(game.summary()));
        }
    }

    @Override
    public void board() {
        output.line(Raw.of(String.join(" · ", game.facts())));
        Wordle position = game.exercise().game();
        if (output.spoken()) {
            output.line(Raw.of("Guesses so far: " + String.join(", ", position.guesses())));
            new KnownLetters(position.clues(), position.rules().alphabet())
                    .sentences()
                    .forEach(output::line);
        } else {
            position.clues().forEach(clue -> output.guess(clue.guess(), clue.marks()));
        }
        output.lines(game.task());
    }

    @Override
    public boolean offersAnotherGame() {
        return player == Audience.PERSON;
    }
}

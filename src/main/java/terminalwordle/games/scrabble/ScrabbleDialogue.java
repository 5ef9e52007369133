package terminalwordle.games.scrabble;

import java.util.Optional;
import terminalwordle.base.Audience;
import terminalwordle.base.Text;
import terminalwordle.bridge.Raw;
import terminalwordle.bridge.SpokenLetters;
import terminalwordle.engine.game.Move;
import terminalwordle.engine.game.Wording;
import terminalwordle.frontend.Dialogue;
import terminalwordle.games.scrabble.rules.Hand;
import terminalwordle.games.scrabble.rules.LaidWord;
import terminalwordle.games.scrabble.rules.Round;
import terminalwordle.messages.Message;
import terminalwordle.output.Output;

/** Scrabble hands in line mode. */
record ScrabbleDialogue(ScrabbleGame game, Output output, Commentary commentary) implements Dialogue {
    @Override
    public void begin() {
        output.line(Raw.of("Welcome to Scrabble hands!"));
        if (game.begun()) {
            board();
        }
        concludeIfDone();
    }

    @Override
    public Message prompt() {
        if (game.choosingLetter()) {
            return Raw.of(ScrabbleWording.WHICH_LETTER);
        }
        if (game.round().phase() != Round.Phase.OFFERING_REPLAY) {
            showTiles();
        }
        Optional<String> question = Raw.text(game.question());
        if (question.isPresent()) {
            return Wording.yesOrNo(Raw.of(question.get()));
        }
        if (output.spoken()) {
            return Raw.of("Word, or a dot to stop:");
        }
        return Raw.of("Enter a word, or . to end the hand:");
    }

    private void showTiles() {
        Round round = game.round();
        output.blankLine();
        if (round.phase() != Round.Phase.PLAYING) {
            output.line(Raw.of(ScrabbleWording.hand(game)));
        }
        String tiles = Text.spacedOut(round.hand().tiles());
        if (output.spoken()) {
            tiles = SpokenLetters.listed(round.hand().tiles());
        }
        if (output.ascii()) {
            tiles = tiles.replace("*", "wildcard");
        }
        output.line(Raw.of("Current hand: " + tiles));
    }

    @Override
    public void moved(Move move) {
        if (game.round().phase() == Round.Phase.OFFERING_REPLAY) {
            output.blankLine();
            output.line(Raw.of("The hand is over, with " + game.round().score() + " points."));
            showComputersGo();
        } else if (game.givenUp()) {
            showComputersGo();
        }
        concludeIfDone();
    }

    private void showComputersGo() {
        Optional<Hand> computer = game.round().computer();
        if (computer.isPresent()) {
            output.line(Raw.of(commentary.computer(computer.get())));
        }
    }

    private void concludeIfDone() {
        Round round = game.round();
        if (round.phase() != Round.Phase.DONE) {
            return;
        }
        output.blankLine();
        output.line(Raw.of(ScrabbleWording.handScore(round)));
        Hand best = commentary.bestPlay(round.tiles());
        output.line(Raw.of(commentary.best(best)));
        if (output.spoken()) {
            // The first lesson is the meaning. The other would make the ending too long to listen to.
            commentary.lessons(best, round.tiles()).stream().findFirst().ifPresent(each -> output.line(Raw.of(each)));
        } else if (commentary.reader() == Audience.PERSON) {
            commentary.lessons(best, round.tiles()).forEach(each -> output.line(Raw.of(each)));
        }
        if (game.setup().versus()) {
            output.line(Raw.of(ScrabbleWording.standings(game.totals())));
        }
        if (game.over()) {
            concludeSeries();
        }
    }

    private void concludeSeries() {
        output.blankLine();
        output.line(Raw.of(ScrabbleWording.total(game.totals())));
        if (game.setup().versus()) {
            output.line(Raw.of(ScrabbleWording.winner(game)));
        }
    }

    @Override
    public void board() {
        int total = game.totals().player();
        output.line(Raw.of(ScrabbleWording.hand(game) + ". Total so far: " + total + " points."));
        for (LaidWord play : game.round().hand().plays()) {
            output.line(Raw.of("\"" + play.word() + "\": " + play.points() + " points"));
        }
        showComputersGo();
    }
}

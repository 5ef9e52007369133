package terminalwordle.plain;

import java.util.StringJoiner;
import terminalwordle.hangman.Hangman;
import terminalwordle.play.Gallows;
import terminalwordle.play.Game;
import terminalwordle.play.HangmanGame;
import terminalwordle.play.HangmanWording;
import terminalwordle.play.Session;
import terminalwordle.words.Text;

/** Hangman in line mode. */
final class HangmanDialogue implements Dialogue {
    private static final int MOST_MATCHES = 200;

    private final Output output;
    private final Session session;
    private HangmanGame game;

    HangmanDialogue(HangmanGame game, Output output, Session session) {
        this.game = game;
        this.output = output;
        this.session = session;
    }

    @Override
    public Game game() {
        return game;
    }

    @Override
    public void begin() {
        output.line(HangmanWording.welcome(game.hangman()));
        concludeIfOver();
    }

    @Override
    public String prompt() {
        output.blankLine();
        picture();
        output.line(HangmanWording.guessesLeft(game.hangman()));
        output.line(HangmanWording.warningsLeft(game.hangman()));
        output.line("Available letters: " + game.hangman().available());
        return "Guess a letter:";
    }

    private void picture() {
        if (!output.ascii()) {
            Gallows.SMALL.lines(game.hangman().guessesLeft(), true).forEach(line -> output.line(line.stripTrailing()));
        }
        StringJoiner word = new StringJoiner(" ");
        String shown = game.hangman().shown();
        for (int i = 0; i < shown.length(); i++) {
            word.add(
                    switch (shown.charAt(i)) {
                        case Hangman.BLANK -> output.ascii() ? "blank" : "_";
                        case ' ' -> output.ascii() ? "space" : " ";
                        default -> shown.substring(i, i + 1);
                    });
        }
        output.line(word.toString());
    }

    @Override
    public void enter(String entry) {
        HangmanGame.Turn turn = game.guess(entry);
        if (turn.outcome() == Hangman.Outcome.NOTHING) {
            return;
        }
        game = turn.game();
        session.save(game);
        if (turn.outcome() == Hangman.Outcome.HINT) {
            HangmanWording.matches(game.hangman(), session.lexicon().dictionary(), MOST_MATCHES)
                    .forEach(output::line);
        } else {
            output.line(turn.message());
        }
        concludeIfOver();
    }

    private void concludeIfOver() {
        if (game.over()) {
            output.blankLine();
            picture();
            output.line(HangmanWording.verdict(game.hangman()));
            output.line(HangmanWording.score(game.hangman()));
            output.line(HangmanWording.total(game));
        }
    }

    @Override
    public void board() {
        String tried = game.hangman().tried();
        output.line("Letters tried: " + (tried.isEmpty() ? "none" : Text.spacedOut(tried)));
    }

    @Override
    public void hint() {
        output.line(HangmanWording.HINT_TEASER);
    }

    @Override
    public void giveUp() {
        game = game.giveUp();
        session.save(game);
        concludeIfOver();
    }
}

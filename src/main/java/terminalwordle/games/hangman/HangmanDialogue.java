package terminalwordle.games.hangman;

import java.util.StringJoiner;
import terminalwordle.base.Audience;
import terminalwordle.base.Text;
import terminalwordle.bridge.Raw;
import terminalwordle.engine.game.Move;
import terminalwordle.engine.game.Wording;
import terminalwordle.frontend.Dialogue;
import terminalwordle.games.hangman.rules.Hangman;
import terminalwordle.messages.Message;
import terminalwordle.output.Output;
import terminalwordle.words.Dictionary;
import terminalwordle.words.WordLists;

/** Hangman in line mode. */
record HangmanDialogue(HangmanGame game, Output output, WordLists words, Audience player) implements Dialogue {
    private static final int MOST_MATCHES = 200;

    @Override
    public void begin() {
        output.line(Raw.of(HangmanWording.welcome(game.hangman())));
        if (player == Audience.PERSON) {
            output.note(Wording.withoutTheKeys(game.hangman().alphabet()));
        }
        concludeIfOver();
    }

    @Override
    public Message prompt() {
        output.blankLine();
        showGallowsAndSecret();
        if (player == Audience.PERSON && !game.clue().isEmpty()) {
            output.line(Raw.of("Clue: " + game.clue()));
        }
        output.line(Raw.of(HangmanWording.guessesLeft(game.hangman())));
        output.line(Raw.of(HangmanWording.warningsLeft(game.hangman())));
        output.line(Raw.of("Available letters: " + game.hangman().available()));
        return Raw.of("Guess a letter:");
    }

    /** ASCII output may be read aloud by a screen reader, so it has no picture, and it names the blanks. */
    private void showGallowsAndSecret() {
        Hangman hangman = game.hangman();
        if (output.ascii()) {
            output.line(Raw.of(inWords(hangman.shown())));
            return;
        }
        for (String line : Gallows.SMALL.asciiLines(hangman.guessesLost())) {
            output.line(Raw.of(line.stripTrailing()));
        }
        output.line(Raw.of(Text.spacedOut(hangman.shown().replace(Hangman.BLANK, '_'))));
    }

    private static String inWords(String shown) {
        StringJoiner words = new StringJoiner(" ");
        for (char character : shown.toCharArray()) {
            switch (character) {
                case Hangman.BLANK -> words.add("blank");
                case ' ' -> words.add("space");
                default -> words.add(String.valueOf(character));
            }
        }
        return words.toString();
    }

    @Override
    public void moved(Move move) {
        if (game.justHinted()) {
            showMatches();
        }
        concludeIfOver();
    }

    private void showMatches() {
        Dictionary dictionary = game.dictionary(words);
        if (player == Audience.SCRIPT) {
            HangmanWording.matches(game.hangman(), dictionary, MOST_MATCHES).forEach(each -> output.line(Raw.of(each)));
        } else {
            output.lines(HangmanWording.sortedMatches(game.hangman(), dictionary, MOST_MATCHES));
        }
    }

    private void concludeIfOver() {
        if (!game.over()) {
            return;
        }
        output.blankLine();
        showGallowsAndSecret();
        output.line(Raw.of(HangmanWording.verdict(game.hangman())));
        if (player == Audience.PERSON) {
            game.meaning().ifPresent(each -> output.line(Raw.of(each)));
        }
        output.line(Raw.of(HangmanWording.score(game.hangman())));
        output.line(Raw.of(HangmanWording.total(game)));
    }

    @Override
    public void board() {
        String tried = game.hangman().tried();
        if (tried.isEmpty()) {
            output.line(Raw.of("Letters tried: none"));
        } else {
            output.line(Raw.of("Letters tried: " + Text.spacedOut(tried)));
        }
    }
}

package terminalwordle.play;

import java.util.ArrayList;
import java.util.List;
import terminalwordle.hangman.Hangman;
import terminalwordle.words.Dictionary;
import terminalwordle.words.Text;

/** What Hangman says, in both front ends. */
public final class HangmanWording {
    public static final String HINT_TEASER = "One symbol on the keyboard gives a hint, once a game.";
    public static final String MATCHES = "Possible word matches are: ";

    private HangmanWording() {}

    public static String welcome(Hangman game) {
        boolean phrase = game.secret().indexOf(' ') >= 0;
        return "Welcome to Hangman! The "
                + (phrase
                        ? "phrase has " + Text.count(game.letterCount(), "letter")
                        : "word is " + Text.count(game.letterCount(), "letter") + " long")
                + ".";
    }

    static String outcome(Hangman.Outcome outcome, String entry, Hangman before) {
        String letter = Text.quoted(entry);
        String penalty = before.warningsLeft() > 0 ? " That costs a warning." : " That costs a guess.";
        return switch (outcome) {
            case NOTHING, HINT -> "";
            case FOUND -> "Good guess: " + letter + " is there.";
            case WRONG_CONSONANT -> "There is no " + letter + ".";
            case WRONG_VOWEL -> "There is no " + letter + ", and a vowel costs two guesses.";
            case REPEATED -> "You have already tried " + letter + "." + penalty;
            case NOT_A_LETTER -> "That is not a single letter." + penalty;
        };
    }

    public static String verdict(Hangman game) {
        // Not shortened, since a secret is never cut off.
        String secret = "‘" + game.secret() + "’";
        return game.won()
                ? "Congratulations! You guessed " + secret + " correctly."
                : "Unfortunate! The " + (game.secret().indexOf(' ') >= 0 ? "phrase" : "word") + " was " + secret + ".";
    }

    public static String score(Hangman game) {
        return "Your score for this game is: " + game.score();
    }

    public static String total(HangmanGame game) {
        return "Total score: " + game.total();
    }

    /** One paragraph for each unfinished word, naming at most {@code most} matches and counting the rest. */
    public static List<String> matches(Hangman game, Dictionary dictionary, int most) {
        List<String> paragraphs = new ArrayList<>();
        for (List<String> words : game.matches(dictionary)) {
            String rest = words.size() > most ? " … and " + (words.size() - most) + " more" : "";
            paragraphs.add(MATCHES + String.join(" ", words.subList(0, Math.min(most, words.size()))) + rest);
        }
        return paragraphs;
    }

    public static String guessesLeft(Hangman game) {
        return "You have " + Text.count(game.guessesLeft(), "guess", "guesses") + " left.";
    }

    public static String warningsLeft(Hangman game) {
        return "You have " + Text.count(game.warningsLeft(), "warning") + " left.";
    }
}

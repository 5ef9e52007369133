package terminalwordle.games.hangman;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import terminalwordle.base.Text;
import terminalwordle.bridge.Raw;
import terminalwordle.engine.game.Wording;
import terminalwordle.games.hangman.rules.Hangman;
import terminalwordle.messages.Report;
import terminalwordle.words.Dictionary;
import terminalwordle.words.Language;
import terminalwordle.words.alphabet.Alphabet;

/** What Hangman says, in both front ends. */
final class HangmanWording {
    static final String HINT_TEASER = "One symbol on the keyboard gives a hint, once a game.";
    static final String MATCHES = "Possible word matches are: ";
    static final String COST_OF_A_VOWEL = "A wrong vowel costs 2 guesses";
    static final String COST_OF_A_VOWEL_IN_BRIEF = "A wrong vowel costs 2";

    private HangmanWording() {}

    static String welcome(Hangman game) {
        String letters = Text.count(game.letterCount(), "letter");
        if (game.isPhrase()) {
            return "Welcome to Hangman! The phrase has " + letters + ".";
        }
        return "Welcome to Hangman! The word is " + letters + " long.";
    }

    /** Tells what came of an entry. {@code before} is the game as it stood when the entry was made. */
    static String outcome(Hangman.Finding finding, String entry, Hangman before) {
        String letter = Text.quoted(entry);
        return switch (finding) {
            case NOTHING, HINT -> "";
            case FOUND -> "Good guess: " + letter + " is there.";
            case WRONG_CONSONANT -> "There is no " + letter + ".";
            case WRONG_VOWEL -> "There is no " + letter + ", and a vowel costs two guesses.";
            case REPEATED -> "You have already tried " + letter + ". " + penalty(before);
            case NOT_A_LETTER -> "That is not a single letter. " + penalty(before);
            case HINT_USED -> "You have already used the hint. " + penalty(before);
        };
    }

    /** Names a letter that cannot be guessed in a language, if an entry has one. Such an entry costs nothing. */
    static Optional<String> unplayableLetter(String text, Language language) {
        if (language.custom()) {
            return Raw.text(Wording.lackedLetter(text, language));
        }
        Alphabet alphabet = language.alphabet();
        Optional<String> lacked = alphabet.lackedLetter(text);
        if (lacked.isPresent()) {
            return Optional.of(
                    Text.quoted(lacked.get()) + " is not one of the letters " + Raw.text(alphabet.described()) + ".");
        }
        String entry = Text.strip(text);
        String played = alphabet.typed(entry);
        boolean oneLetter = entry.length() == 1 && Character.isLetter(entry.charAt(0));
        if (oneLetter && played.length() > 1) {
            return Optional.of(Text.quoted(entry) + " is played as " + Text.quoted(played) + ", a letter at a time.");
        }
        return Optional.empty();
    }

    private static String penalty(Hangman before) {
        if (before.warningsLeft() > 0) {
            return "That costs a warning.";
        }
        return "That costs a guess.";
    }

    static String verdict(Hangman game) {
        // Text.quoted would shorten a long secret, and the player must see all of it.
        String secret = "‘" + game.language().spelled(game.secret()) + "’";
        if (game.won()) {
            return "Congratulations! You guessed " + secret + " correctly.";
        }
        if (game.isPhrase()) {
            return "Unfortunate! The phrase was " + secret + ".";
        }
        return "Unfortunate! The word was " + secret + ".";
    }

    static String score(Hangman game) {
        return "Your score for this game is: " + game.score();
    }

    static String total(HangmanGame game) {
        return "Total score: " + game.total();
    }

    static String guessesLeft(Hangman game) {
        return "You have " + Text.count(game.guessesLeft(), "guess", "guesses") + " left.";
    }

    static String warningsLeft(Hangman game) {
        return "You have " + Text.count(game.warningsLeft(), "warning") + " left.";
    }

    static Report help(Language language) {
        return Report.paragraphs(
                Raw.of("How to play Hangman"),
                Raw.of("Find the secret one letter at a time. You have 6 guesses and 3 warnings."),
                Raw.of(costOfLetters(language)
                        + " A digit, a symbol or a repeated letter costs a warning or, with none left, a guess."),
                Raw.of(
                        "A win scores your guesses left × the different letters in the secret, and points add up over games."),
                Raw.of(HINT_TEASER));
    }

    private static String costOfLetters(Language language) {
        if (language.english()) {
            return "A wrong consonant (y is one) costs a guess, and a wrong vowel costs two.";
        }
        String vowels = Text.spacedOut(language.alphabet().vowels());
        return "A wrong consonant costs a guess, and a wrong vowel (" + vowels + ") costs two.";
    }

    /** Words the hint as a paragraph for each unfinished word, which names at most {@code most} matches. */
    static List<String> matches(Hangman game, Dictionary dictionary, int most) {
        List<String> paragraphs = new ArrayList<>();
        for (List<String> words : game.matches(dictionary)) {
            paragraphs.add(MATCHES + listed(words, most));
        }
        return paragraphs;
    }

    /**
     * Words the hint for a person to read: the everyday matches of every unfinished word come first, and the rare ones
     * after them. Each paragraph names at most {@code most} matches.
     */
    static List<Report.Line> sortedMatches(Hangman game, Dictionary dictionary, int most) {
        List<Report.Line> paragraphs = new ArrayList<>();
        List<Report.Line> rareParagraphs = new ArrayList<>();
        for (List<String> words : game.matches(dictionary)) {
            List<String> everyday =
                    words.stream().filter(dictionary::inDailyUse).toList();
            List<String> rare =
                    words.stream().filter(word -> !dictionary.inDailyUse(word)).toList();
            if (everyday.isEmpty() || rare.isEmpty()) {
                paragraphs.add(Report.Line.heading(Raw.of(MATCHES + listed(words, most))));
            } else {
                paragraphs.add(Report.Line.heading(Raw.of(MATCHES + listed(everyday, most))));
                rareParagraphs.add(Report.Line.text(Raw.of("Rarer words: " + listed(rare, most))));
            }
        }
        paragraphs.addAll(rareParagraphs);
        return withBlankLinesBetween(paragraphs);
    }

    private static List<Report.Line> withBlankLinesBetween(List<Report.Line> paragraphs) {
        List<Report.Line> lines = new ArrayList<>();
        for (Report.Line paragraph : paragraphs) {
            if (!lines.isEmpty()) {
                lines.add(Report.Line.BLANK);
            }
            lines.add(paragraph);
        }
        return lines;
    }

    /** Names at most {@code most} of the words, and counts the rest. */
    private static String listed(List<String> words, int most) {
        if (words.size() <= most) {
            return String.join(" ", words);
        }
        String named = String.join(" ", words.subList(0, most));
        return named + " … and " + (words.size() - most) + " more";
    }
}

package terminalwordle.games.hangman.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import terminalwordle.base.Letters;
import terminalwordle.base.Problem;
import terminalwordle.base.Text;
import terminalwordle.words.Dictionary;

/** A game of Hangman. The secret is in lower case; its spaces and punctuation show from the start. */
public record Hangman(String secret, String tried, int guessesLeft, int warningsLeft, boolean hintUsed) {
    public static final int GUESSES = 6;
    public static final int WARNINGS = 3;
    public static final int LONGEST_SECRET = 200;
    public static final String HINT_SYMBOL = "*";
    public static final char BLANK = '\0';

    public enum Outcome {
        NOTHING,
        FOUND,
        WRONG_CONSONANT,
        WRONG_VOWEL,
        REPEATED,
        NOT_A_LETTER,
        HINT
    }

    public record Turn(Hangman game, Outcome outcome) {}

    public static Hangman start(String secret) {
        return new Hangman(secret, "", GUESSES, WARNINGS, false);
    }

    /** Turns what a player wrote into a secret, or refuses it. The refusal never repeats the text. */
    public static String secretFrom(String text) {
        String secret = String.join(" ", Text.split(Text.ascii(Letters.fold(Text.strip(text))), ' '));
        if (secret.length() > LONGEST_SECRET) {
            throw Problem.usage("a secret can have at most " + LONGEST_SECRET + " characters");
        }
        if (secret.chars().noneMatch(Letters::isLetter)) {
            throw Problem.usage("a secret needs at least one letter from a to z");
        }
        if (secret.chars().anyMatch(c -> c < ' ' || c > '~')) {
            throw Problem.usage("a secret can hold only the letters a to z, digits, spaces and punctuation");
        }
        return secret;
    }

    public Turn guess(String text) {
        String entry = Letters.lower(Text.strip(text));
        if (entry.isEmpty() || over()) {
            return new Turn(this, Outcome.NOTHING);
        }
        if (entry.equals(HINT_SYMBOL) && !hintUsed) {
            return new Turn(new Hangman(secret, tried, guessesLeft, warningsLeft, true), Outcome.HINT);
        }
        if (entry.length() > 1 || !Letters.allLetters(entry)) {
            return new Turn(warned(), Outcome.NOT_A_LETTER);
        }
        if (tried.contains(entry)) {
            return new Turn(warned(), Outcome.REPEATED);
        }
        if (secret.contains(entry)) {
            return new Turn(charged(entry, 0), Outcome.FOUND);
        }
        return Letters.isVowel(entry.charAt(0))
                ? new Turn(charged(entry, 2), Outcome.WRONG_VOWEL)
                : new Turn(charged(entry, 1), Outcome.WRONG_CONSONANT);
    }

    private Hangman warned() {
        return warningsLeft > 0 ? new Hangman(secret, tried, guessesLeft, warningsLeft - 1, hintUsed) : charged("", 1);
    }

    private Hangman charged(String letter, int cost) {
        return new Hangman(secret, tried + letter, Math.max(0, guessesLeft - cost), warningsLeft, hintUsed);
    }

    public Hangman giveUp() {
        return over() ? this : charged("", GUESSES);
    }

    public boolean hasTried(char letter) {
        return tried.indexOf(letter) >= 0;
    }

    /** The secret, with {@link #BLANK} for each letter not yet found. */
    public String shown() {
        char[] shown = secret.toCharArray();
        for (int i = 0; i < shown.length; i++) {
            shown[i] = Letters.isLetter(shown[i]) && !hasTried(shown[i]) ? BLANK : shown[i];
        }
        return new String(shown);
    }

    public String available() {
        StringBuilder letters = new StringBuilder();
        for (char letter : Letters.ALPHABET.toCharArray()) {
            if (!hasTried(letter)) {
                letters.append(letter);
            }
        }
        return letters.toString();
    }

    public int letterCount() {
        int letters = 0;
        for (int i = 0; i < secret.length(); i++) {
            letters += Letters.isLetter(secret.charAt(i)) ? 1 : 0;
        }
        return letters;
    }

    public boolean won() {
        return !shown().contains(String.valueOf(BLANK));
    }

    public boolean over() {
        return guessesLeft == 0 || won();
    }

    public int score() {
        return won()
                ? guessesLeft
                        * (int) secret.chars()
                                .filter(Letters::isLetter)
                                .distinct()
                                .count()
                : 0;
    }

    /** The hint: for each unfinished word of the secret, the words that fit it, in alphabetical order. */
    public List<List<String>> matches(Dictionary dictionary) {
        List<List<String>> matches = new ArrayList<>();
        for (String word : secret.split("[^a-z]+", -1)) {
            if (!word.chars().allMatch(letter -> hasTried((char) letter))) {
                SortedSet<String> fitting =
                        new TreeSet<>(dictionary.showable(word.length(), other -> looksLike(word, other)));
                fitting.add(word);
                matches.add(List.copyOf(fitting));
            }
        }
        return matches;
    }

    private boolean looksLike(String word, String other) {
        for (int i = 0; i < word.length(); i++) {
            if (word.charAt(i) != other.charAt(i) && (hasTried(word.charAt(i)) || hasTried(other.charAt(i)))) {
                return false;
            }
        }
        return true;
    }
}

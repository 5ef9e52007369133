package terminalwordle.games.hangman;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import terminalwordle.base.Audience;
import terminalwordle.base.Text;
import terminalwordle.bridge.Raw;
import terminalwordle.bridge.SpokenLetters;
import terminalwordle.engine.game.Move;
import terminalwordle.engine.game.Wording;
import terminalwordle.frontend.Dialogue;
import terminalwordle.games.hangman.rules.Hangman;
import terminalwordle.messages.Message;
import terminalwordle.output.Output;
import terminalwordle.words.Dictionary;
import terminalwordle.words.Grades;
import terminalwordle.words.Spelling;
import terminalwordle.words.WordLists;

/** Hangman told to a listener. A turn says only what has changed, and {@code :board} says the rest. */
record SpokenHangman(HangmanGame game, Output output, WordLists words) implements Dialogue {
    private static final int MOST_MATCHES = 5;

    private Hangman hangman() {
        return game.hangman();
    }

    @Override
    public void begin() {
        output.line(Raw.of(HangmanWording.welcome(hangman())));
        output.line(Raw.of("A wrong vowel costs two guesses. Type :board for the unused letters, or :help."));
        output.note(Wording.withoutTheKeys(hangman().alphabet()));
        if (game.over()) {
            conclude();
            return;
        }
        tellClue();
        if (hangman().isPhrase()) {
            output.line(Raw.of("It has " + Text.split(hangman().secret(), ' ').size() + " words."));
        }
        if (game.begun() || hangman().letterCount() < hangman().secret().length()) {
            output.line(Raw.of(pattern(hangman().shown())));
        }
    }

    @Override
    public Message prompt() {
        return Raw.of(Text.count(hangman().guessesLeft(), "guess", "guesses") + " left. Letter:");
    }

    /** Words what came of an entry. {@code before} is the game as it stood when the entry was made. */
    static String outcome(Hangman.Attempt attempt, String entry, Hangman before) {
        Hangman after = attempt.game();
        if (attempt.finding() == Hangman.Finding.FOUND) {
            return hit(entry.charAt(0), after);
        }
        String outcome = HangmanWording.outcome(attempt.finding(), entry, before);
        if (after.warningsLeft() < before.warningsLeft()) {
            return outcome + " " + HangmanWording.warningsLeft(after);
        }
        return outcome;
    }

    /** Gives the places of a letter and, if it is in only one word, spells that. The verdict speaks for the last letter. */
    private static String hit(char letter, Hangman after) {
        if (after.won()) {
            return "";
        }
        List<String> shownWords = Text.split(after.shown(), ' ');
        List<String> wordsHit = new ArrayList<>();
        StringJoiner allPlaces = new StringJoiner("; ");
        for (int number = 0; number < shownWords.size(); number++) {
            String word = shownWords.get(number);
            List<Integer> places = placesOf(letter, word);
            if (!places.isEmpty()) {
                String label = after.isPhrase() ? "word " + (number + 1) + ", " : "";
                allPlaces.add(label + SpokenLetters.places(places, "and"));
                wordsHit.add(word);
            }
        }
        String sentence = "Good guess: " + after.alphabet().capital(letter) + ", in " + allPlaces + ".";
        if (wordsHit.size() > 1) {
            return sentence;
        }
        return sentence + " " + pattern(wordsHit.get(0));
    }

    private static List<Integer> placesOf(char letter, String word) {
        return IntStream.range(0, word.length())
                .filter(place -> word.charAt(place) == letter)
                .boxed()
                .toList();
    }

    /** Spells what shows of some words. One that has been found whole is simply said. */
    private static String pattern(String shown) {
        StringJoiner words = new StringJoiner("; next word: ");
        for (String word : Text.split(shown, ' ')) {
            if (word.indexOf(Hangman.BLANK) < 0) {
                words.add(word);
            } else {
                words.add(SpokenLetters.spelled(word, Hangman.BLANK));
            }
        }
        return words.toString();
    }

    @Override
    public void moved(Move move) {
        if (game.over()) {
            conclude();
        } else if (game.justHinted()) {
            tellMatches();
        }
    }

    /** Names the best known matches of each unfinished word. In a phrase, it says which word they are for. */
    private void tellMatches() {
        Dictionary dictionary = game.dictionary(words);
        Spelling spelling = new Spelling(hangman().language(), Audience.PERSON);
        List<List<String>> matchesOfEach = hangman().matches(dictionary);
        for (List<String> matches : matchesOfEach) {
            List<String> sorted = new ArrayList<>(matches);
            Grades grades = dictionary.grades(matches.get(0).length());
            sorted.sort(Comparator.comparing(grades::familiarity));
            String label = HangmanWording.MATCHES;
            if (matchesOfEach.size() > 1 || hangman().isPhrase()) {
                label = "For " + asItShows(matches.get(0)) + ": ";
            }
            output.line(Raw.of(label + spelling.firstFew(sorted, MOST_MATCHES)));
        }
    }

    private String asItShows(String word) {
        StringBuilder shown = new StringBuilder();
        for (char letter : word.toCharArray()) {
            shown.append(hangman().hasTried(letter) ? letter : Hangman.BLANK);
        }
        return pattern(shown.toString());
    }

    private void conclude() {
        output.line(Raw.of(HangmanWording.verdict(hangman())));
        game.meaning().ifPresent(each -> output.line(Raw.of(each)));
        output.line(Raw.of("You scored " + hangman().score() + ", and your total is " + game.total()));
    }

    private void tellClue() {
        if (!game.clue().isEmpty()) {
            output.line(Raw.of("Clue: " + game.clue()));
        }
    }

    @Override
    public void board() {
        if (game.over()) {
            conclude();
            return;
        }
        tellClue();
        output.line(Raw.of(pattern(hangman().shown())));
        output.line(Raw.of(HangmanWording.warningsLeft(hangman())));
        output.line(Raw.of("Letters tried: " + named(hangman().tried())));
        output.line(Raw.of("Unused letters: " + named(hangman().available())));
    }

    private String named(String letters) {
        return SpokenLetters.listed(hangman().alphabet().shown(letters));
    }
}

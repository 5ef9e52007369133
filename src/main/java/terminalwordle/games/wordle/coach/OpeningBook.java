package terminalwordle.games.wordle.coach;

import java.util.ArrayList;
import java.util.List;
import terminalwordle.base.Letters;
import terminalwordle.base.Text;
import terminalwordle.games.wordle.rules.Difficulty;
import terminalwordle.games.wordle.rules.PlayableWords;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.words.FrozenLists;
import terminalwordle.words.Language;
import terminalwordle.words.Resources;
import terminalwordle.words.WordLists;

/**
 * The best first guesses for the built-in lists. They are the only advice that is worked out ahead, which {@code
 * scripts/openings} does. Each line of a book has a key that names the kind of game, and then one suggestion.
 */
public final class OpeningBook {
    private static final int WEIGHED = 30;
    private static final int KEPT = 5;
    private static final int DECIMALS = 4;

    private OpeningBook() {}

    static List<Suggestion> find(Vocabulary vocabulary) {
        List<Suggestion> found = new ArrayList<>();
        String key = key(vocabulary);
        String file = vocabulary.rules().language().file("openings.txt");
        for (String line : Resources.linesIfAny(file)) {
            if (line.startsWith(key)) {
                found.add(parse(line.substring(key.length())));
            }
        }
        return found;
    }

    /** Prints the book of the language that the first argument names. */
    @SuppressWarnings("NotAMessage") // The first line is a comment in a file of data.
    public static void main(String[] arguments) {
        Language language = Language.named(arguments[0]);
        System.out.println(
                "# Made by scripts/openings: length, difficulty, answers, guess, expected tries, risk of losing.");
        for (int length : FrozenLists.LENGTHS.values()) {
            if (language.hasAnswers(length)) {
                compute(language, length).forEach(System.out::println);
            }
        }
    }

    /** Works out the lines for one length. */
    static List<String> compute(Language language, int length) {
        List<String> lines = new ArrayList<>();
        PlayableWords lists = new PlayableWords(WordLists.builtIn().in(language));
        for (Difficulty difficulty : Difficulty.values()) {
            Rules rules = Rules.STANDARD.in(language).withLength(length).withDifficulty(difficulty);
            lines.addAll(linesFor(Vocabulary.ofList(lists, rules)));
            lines.addAll(linesFor(Vocabulary.elsewhere(lists, rules, List.of())));
        }
        return lines;
    }

    private static List<String> linesFor(Vocabulary vocabulary) {
        List<Suggestion> openings = new Coach(vocabulary).openings(WEIGHED);
        List<String> lines = new ArrayList<>();
        for (Suggestion opening : openings.subList(0, KEPT)) {
            lines.add(key(vocabulary) + format(opening));
        }
        return lines;
    }

    private static String key(Vocabulary vocabulary) {
        Rules rules = vocabulary.rules();
        String difficulty = Letters.lower(rules.difficulty().name());
        String answers = vocabulary.listKnown() ? "list" : "any";
        return rules.length() + " " + difficulty + " " + answers + " ";
    }

    private static String format(Suggestion opening) {
        String tries = Text.decimal(opening.expectedTries(), DECIMALS);
        String risk = Text.decimal(opening.risk(), DECIMALS);
        return opening.word() + " " + tries + " " + risk;
    }

    private static Suggestion parse(String text) {
        List<String> fields = Text.split(text, ' ');
        double tries = Double.parseDouble(fields.get(1));
        double risk = Double.parseDouble(fields.get(2));
        return new Suggestion(fields.get(0), tries, risk);
    }
}

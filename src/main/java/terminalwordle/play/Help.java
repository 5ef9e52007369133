package terminalwordle.play;

import java.util.ArrayList;
import java.util.List;
import terminalwordle.wordle.Clue;
import terminalwordle.wordle.Difficulty;
import terminalwordle.wordle.Rules;
import terminalwordle.words.Lists;

/** The rules of each game, as the help tells them. */
public final class Help {
    private Help() {}

    public static Report of(Game game) {
        if (game instanceof WordleGame wordleGame) {
            return new Report("How to play Wordle", wordle(wordleGame));
        }
        return game instanceof HangmanGame ? hangman() : scrabble();
    }

    private static List<Report.Line> wordle(WordleGame game) {
        Rules rules = game.puzzle().rules();
        List<Report.Line> lines = new ArrayList<>();
        lines.add(Report.Line.text("Guess the hidden word. Each guess must be a word of " + rules.length()
                + " letters, and its colours show how close it was."));
        lines.add(Report.Line.BLANK);
        lines.add(example("w", 1, 0, "is in the word, in this place."));
        lines.add(example("o", 0, 1, "is in the word, in another place."));
        lines.add(example("r", 0, 0, "is not in the word, or has no copy left."));
        lines.add(Report.Line.BLANK);
        lines.add(
                Report.Line.text(
                        "A letter is coloured only as often as the word has it. WEDGE has one D, which the second D of DODGE claims:"));
        lines.add(Report.Line.of(new Report.Example(Clue.of("wedge", "dodge"))));
        for (String note : notes(game)) {
            lines.add(Report.Line.BLANK);
            lines.add(Report.Line.text(note));
        }
        return lines;
    }

    private static Report.Line example(String letter, int green, int yellow, String meaning) {
        return Report.Line.of(new Report.Example(new Clue(letter, green, yellow)), Report.words(" " + meaning));
    }

    private static List<String> notes(WordleGame game) {
        Rules rules = game.puzzle().rules();
        List<String> notes = new ArrayList<>();
        if (rules.difficulty() == Difficulty.HARD) {
            notes.add("Hard mode: keep each placed letter where it is, and use every letter found.");
        }
        if (rules.difficulty() == Difficulty.STRICT) {
            notes.add("Strict mode: every guess must be a word that could still be the answer.");
        }
        if (rules.boards() > 1) {
            notes.add("Each guess plays on every unsolved board, and each key shows one colour per board.");
        }
        if (rules.absurd()) {
            notes.add("Absurd: no word is fixed. The game keeps as many words possible as it honestly can.");
        }
        if (game instanceof Match match) {
            notes.add("Match: reach " + match.target() + " " + match.scoring().noun() + ". "
                    + (match.scoring() == Match.Scoring.WINS
                            ? "A loss costs nothing."
                            : "A win scores 1, and 1 more for each try left."));
        }
        return notes;
    }

    private static Report hangman() {
        return paragraphs(
                "How to play Hangman",
                "Find the secret one letter at a time. You have 6 guesses and 3 warnings.",
                "A wrong consonant (y is one) costs a guess, and a wrong vowel costs two. A digit, a symbol or a repeated letter costs a warning or, with none left, a guess.",
                "A win scores your guesses left × the different letters in the secret, and points add up over games.",
                HangmanWording.HINT_TEASER);
    }

    private static Report scrabble() {
        return paragraphs(
                "How to play Scrabble hands",
                "Make words of two or more letters from your tiles. Type * for the wildcard, which stands for a vowel. An invalid word scores nothing and still uses up its tiles.",
                "Score = the tiles' values × (7 × length - 3 × tiles left over), and the multiplier is at least 1. Long words pay.",
                "Once a hand you may substitute a letter before playing, and replay afterwards; the better score counts. The computer, if it plays, takes the best words that you left, and a replay cannot use its words.",
                "Values: * 0; aeilnorstu 1; dg 2; bcmp 3; fhvwy 4; k 5; jx 8; qz 10.");
    }

    public static Report paragraphs(String title, String... paragraphs) {
        List<Report.Line> lines = new ArrayList<>();
        for (String paragraph : paragraphs) {
            lines.add(Report.Line.text(paragraph));
            lines.add(Report.Line.BLANK);
        }
        return new Report(title, Lists.withoutLast(lines));
    }
}

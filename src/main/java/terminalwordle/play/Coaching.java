package terminalwordle.play;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import terminalwordle.solver.Candidates;
import terminalwordle.solver.Coach;
import terminalwordle.solver.Rating;
import terminalwordle.solver.Suggestion;
import terminalwordle.wordle.Board;
import terminalwordle.wordle.Demand;
import terminalwordle.wordle.Mark;
import terminalwordle.wordle.Wordle;
import terminalwordle.words.Letters;
import terminalwordle.words.Problem;
import terminalwordle.words.Text;

/** The coach's hints and reviews, in words. These may take a moment, so the full screen asks for them in the background. */
public final class Coaching {
    private static final int BAR_WIDTH = 5;

    /** The table's columns, less the guess's tiles and the coach's word. */
    private static final int TABLE_WIDTH = 46;

    private Coaching() {}

    /** The puzzle's latest hint: first a count, then a letter, and from then on the best guess. */
    public static String hint(Puzzle puzzle, Lexicon lexicon) {
        return switch (puzzle.hints()) {
            case 1 -> count(puzzle.wordle(), lexicon);
            case 2 -> letter(puzzle.wordle());
            default -> bestGuess(puzzle.wordle(), lexicon);
        };
    }

    private static String count(Wordle wordle, Lexicon lexicon) {
        StringJoiner counts = new StringJoiner(" ");
        for (Board board : unsolved(wordle)) {
            Candidates fitting = lexicon.candidates(wordle.rules(), board.clues());
            String noun = fitting.widened() ? "dictionary word" : "answer";
            counts.add(label(wordle, board)
                    + Text.count(fitting.words().size(), noun + " still fits.", noun + "s still fit."));
        }
        return counts.toString();
    }

    /** A letter that the player has not found or, failing that, the place of one. */
    private static String letter(Wordle wordle) {
        Board board = unsolved(wordle).get(0);
        String answer = board.answer();
        for (int place = 0; place < answer.length(); place++) {
            Demand contained = new Demand.AtLeast(1, answer.charAt(place));
            if (board.mark(answer.charAt(place), board.clues().size()) == Mark.NONE
                    && board.answers().stream().allMatch(contained::metBy)) {
                return label(wordle, board) + "The word contains " + Letters.upper(answer.charAt(place)) + ".";
            }
        }
        for (int place = 0; place < answer.length(); place++) {
            Demand.At at = new Demand.At(place, answer.charAt(place));
            if (board.clues().stream().noneMatch(clue -> at.metBy(clue.guess()))
                    && board.answers().stream().allMatch(at::metBy)) {
                return label(wordle, board) + "The " + WordleWording.place(place) + " is " + Letters.upper(at.letter())
                        + ".";
            }
        }
        return board.answers().size() > 1
                ? "No new letter is certain yet: the word is still dodging."
                : label(wordle, board) + "You have seen every letter in its place.";
    }

    /** With several boards, for the one that is nearest to being solved. */
    private static String bestGuess(Wordle wordle, Lexicon lexicon) {
        Coach coach = lexicon.coach(wordle.rules());
        List<Board> boards = unsolved(wordle);
        Board board = boards.size() == 1
                ? boards.get(0)
                : Collections.min(
                        boards,
                        Comparator.comparingInt(
                                open -> coach.candidates(open.clues()).words().size()));
        Suggestion best = coach.choice(board.clues(), wordle.triesLeft() == 1);
        return label(wordle, board) + "Try " + Text.quoted(best.word()) + " ("
                + Text.count(best.answers(), "word fits", "words fit") + ").";
    }

    private static List<Board> unsolved(Wordle wordle) {
        return wordle.boards().stream().filter(board -> !board.solved()).toList();
    }

    private static String label(Wordle wordle, Board board) {
        return WordleWording.boardLabel(wordle, wordle.boards().indexOf(board));
    }

    public static Report review(Wordle wordle, Lexicon lexicon) {
        return review(wordle, lexicon, Integer.MAX_VALUE);
    }

    /** A table where the columns allow one. Each of several boards is reviewed as if it were the only one. */
    public static Report review(Wordle wordle, Lexicon lexicon, int columns) {
        if (wordle.guesses().isEmpty()) {
            throw Problem.failure("there is no guess to review");
        }
        Coach coach = lexicon.coach(wordle.rules());
        List<Report.Line> lines = new ArrayList<>();
        for (Board board : wordle.boards()) {
            if (wordle.boards().size() > 1) {
                lines.addAll(lines.isEmpty() ? List.of() : List.of(Report.Line.BLANK));
                lines.add(Report.Line.heading(label(wordle, board) + Text.quoted(board.answer())));
            }
            List<Rating> ratings = coach.review(board.clues(), wordle.rules().tries());
            if (columns >= TABLE_WIDTH + 4 * wordle.rules().length()) {
                lines.add(Report.Line.of(
                        new Report.GuessHeading(wordle.rules().length()),
                        Report.strong("  Words left  Skill     Luck      Tries  Coach")));
                ratings.forEach(rating -> lines.add(row(rating)));
                lines.add(Report.Line.BLANK);
            } else {
                ratings.forEach(rating -> lines.addAll(stacked(rating)));
            }
            lines.add(Report.Line.text(costliest(ratings)));
        }
        return new Report("Review", lines);
    }

    private static Report.Line row(Rating rating) {
        return Report.Line.of(
                new Report.Guess(rating.clue()),
                Report.words(Text.padLeft(rating.before(), 6) + " > " + Text.padRight(after(rating), 4)),
                Report.words(Text.padLeft(rating.skill(), 3) + " "),
                bar(rating.skill(), true),
                Report.words(Text.padLeft(rating.luck(), 4) + " "),
                bar(rating.luck(), false),
                Report.words("  " + tries(rating.played()) + " "),
                Report.words("  " + rating.choice().word() + " " + tries(rating.choice())));
    }

    private static List<Report.Line> stacked(Rating rating) {
        return List.of(
                Report.Line.of(new Report.Guess(rating.clue())),
                Report.Line.text("Words left " + rating.before() + " > " + after(rating)),
                Report.Line.text("Skill " + rating.skill() + ", luck " + rating.luck()),
                Report.Line.text("Tries " + tries(rating.played()) + "; "
                        + rating.choice().word() + " " + tries(rating.choice())),
                Report.Line.BLANK);
    }

    private static String after(Rating rating) {
        return rating.clue().solved() ? "won" : Integer.toString(rating.after());
    }

    private static Report.Piece bar(int score, boolean marked) {
        return new Report.Bar((score * BAR_WIDTH + 50) / 99, BAR_WIDTH, marked);
    }

    private static String tries(Suggestion suggestion) {
        return Text.decimal(suggestion.expectedTries(), 2);
    }

    private static String costliest(List<Rating> ratings) {
        Rating worst = Collections.min(
                ratings, Comparator.comparingInt(Rating::skill).thenComparing(Rating::cost, Comparator.reverseOrder()));
        String guess = "Guess " + (ratings.indexOf(worst) + 1) + ", "
                + Text.quoted(worst.clue().guess()) + ", cost most: ";
        if (worst.choice().word().equals(worst.clue().guess()) || (worst.skill() > 0 && worst.cost() == 0)) {
            return "No guess cost you anything: each was as good as the coach's.";
        }
        String better = Text.quoted(worst.choice().word());
        if (worst.cost() == 0) {
            return guess + "it could not win on the last try, and " + better + " could.";
        }
        return guess + better + " would have saved " + Text.decimal(Math.max(0.01, worst.cost()), 2)
                + " tries on average.";
    }
}

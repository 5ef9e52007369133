package terminalwordle.games.wordle.coach;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import terminalwordle.base.Lists;
import terminalwordle.base.Problem;
import terminalwordle.base.Report;
import terminalwordle.base.Text;
import terminalwordle.games.wordle.rules.Board;
import terminalwordle.games.wordle.rules.Wordle;
import terminalwordle.games.wordle.rules.WordleLists;
import terminalwordle.games.wordle.rules.WordleWording;

/** The coach's review of a game, in words. */
public final class ReviewReport {
    private static final int BAR_WIDTH = 5;

    /** The table's columns, less the guess's tiles and the coach's word. */
    private static final int TABLE_WIDTH = 46;

    private ReviewReport() {}

    /** A table where the columns allow one. Each of several boards is reviewed as if it were the only one. */
    public static Report of(Wordle wordle, WordleLists words) {
        if (wordle.guesses().isEmpty()) {
            throw Problem.failure("there is no guess to review");
        }
        Coach coach = Coach.of(words, wordle.rules());
        List<Report.Line> lines = new ArrayList<>();
        for (Board board : wordle.boards()) {
            if (wordle.boards().size() > 1) {
                lines.addAll(lines.isEmpty() ? List.of() : List.of(Report.Line.BLANK));
                lines.add(Report.Line.heading(
                        WordleWording.boardLabel(wordle, wordle.boards().indexOf(board))
                                + Text.quoted(board.answer())));
            }
            List<Rating> ratings = coach.review(board.clues(), wordle.rules());
            int length = wordle.rules().length();
            Report.Piece headings = Report.strong("  Words left  Skill     Luck      Tries  Coach");
            List<Report.Line> rows =
                    new ArrayList<>(List.of(Report.Line.of(new Report.GuessHeading(length), headings)));
            ratings.forEach(rating -> rows.add(row(rating)));
            List<Report.Line> stacked =
                    ratings.stream().flatMap(rating -> stacked(rating).stream()).toList();
            lines.add(Report.Line.of(new Report.Table(TABLE_WIDTH + 4 * length, rows, Lists.withoutLast(stacked))));
            lines.add(Report.Line.BLANK);
            lines.add(Report.Line.text(costliest(ratings)));
        }
        return new Report("Review", lines);
    }

    private static Report.Line row(Rating rating) {
        return Report.Line.of(
                new Report.Guess(rating.clue().guess(), rating.clue().marks()),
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
                Report.Line.of(
                        new Report.Guess(rating.clue().guess(), rating.clue().marks())),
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

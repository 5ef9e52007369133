package terminalwordle.games.wordle.coach;

import java.util.ArrayList;
import java.util.List;
import terminalwordle.base.Lists;
import terminalwordle.base.Range;
import terminalwordle.base.Report;
import terminalwordle.base.Text;

/** One guess of a review, opened: why, the words that were left, and a picture of how it and the coach's split them. */
public final class GuessReport {
    private static final int WORDS_NAMED = 9;
    private static final int GROUPS_DRAWN = 4;
    private static final int BAR_WIDTH = 12;

    private GuessReport() {}

    /** The guess with some number, on every board that it played on. */
    public static Report of(Review review, String number) {
        int row = new Range(1, review.game().guesses().size()).parseInt("the number of the guess", number) - 1;
        List<Report> reports = review.ratings().stream()
                .filter(rating -> rating.earlier().size() == row)
                .map(GuessReport::of)
                .toList();
        List<Report.Line> lines = new ArrayList<>(reports.get(0).lines());
        for (Report other : reports.subList(1, reports.size())) {
            lines.addAll(Lists.joined(
                    List.of(Report.Line.BLANK, Report.Line.heading(other.title() + ", on the next board")),
                    other.lines()));
        }
        return new Report(reports.get(0).title(), lines);
    }

    public static Report of(Rating rating) {
        String guess = rating.clue().guess();
        List<Report.Line> lines =
                new ArrayList<>(List.of(Report.Line.heading(Takeaway.of(rating).sentence())));
        lines.add(Report.Line.text(wordsLeft(rating.before(), WORDS_NAMED)));
        if (!rating.forced()) {
            lines.addAll(picture("Your", guess, rating));
            lines.addAll(
                    rating.choice().word().equals(guess)
                            ? List.of()
                            : picture("The coach's", rating.choice().word(), rating));
            lines.add(Report.Line.BLANK);
            lines.add(Report.Line.text("A bar is the chance of those colours. Many short bars are best."));
        }
        return new Report("Guess " + (rating.earlier().size() + 1) + ": " + guess + ", skill " + rating.skill(), lines);
    }

    /** {@code 12 words fit: fight, might, night and 9 more.} */
    public static String wordsLeft(Candidates candidates, int named) {
        return Text.count(candidates.size(), "word fits: ", "words fit: ") + some(candidates.words(), named) + ".";
    }

    private static String some(List<String> words, int named) {
        String first = String.join(", ", words.subList(0, Math.min(named, words.size())));
        return words.size() > named ? first + " and " + (words.size() - named) + " more" : first;
    }

    /** The likeliest groups, and for the player's guess always the one that came. */
    private static List<Report.Line> picture(String whose, String guess, Rating rating) {
        List<Candidates.Group> groups = rating.before().split(guess);
        double longest = Math.max(
                groups.get(0).chance(),
                rating.before().split(rating.clue().guess()).get(0).chance());
        List<Report.Line> rows = new ArrayList<>();
        for (int rank = 0; rank < groups.size(); rank++) {
            Candidates.Group group = groups.get(rank);
            boolean came = guess.equals(rating.clue().guess())
                    && group.clue().colours() == rating.clue().colours();
            if (rank < GROUPS_DRAWN || came) {
                rows.add(Report.Line.of(
                        new Report.Guess(guess, group.clue().marks()),
                        Report.words(" "),
                        new Report.Bar((int) Math.ceil(BAR_WIDTH * group.chance() / longest - 1e-9), BAR_WIDTH, came),
                        Report.words(Text.padLeft(Text.percent(group.chance()), 5) + " " + some(group.words(), 2)),
                        Report.strong(came ? " < yours" : "")));
            }
        }
        String cut = rows.size() < groups.size() ? ", of which the largest are:" : ":";
        String heading = whose + " " + Text.quoted(guess) + " makes " + Text.count(groups.size(), "group") + cut;
        return Lists.joined(List.of(Report.Line.BLANK, Report.Line.text(heading)), rows);
    }
}

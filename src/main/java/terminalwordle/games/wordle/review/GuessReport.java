package terminalwordle.games.wordle.review;

import java.util.ArrayList;
import java.util.List;
import terminalwordle.base.Audience;
import terminalwordle.base.Lists;
import terminalwordle.base.Text;
import terminalwordle.bridge.Raw;
import terminalwordle.games.wordle.coach.Candidates;
import terminalwordle.games.wordle.rules.Clue;
import terminalwordle.messages.Message;
import terminalwordle.messages.Report;
import terminalwordle.parsing.Range;
import terminalwordle.words.Language;
import terminalwordle.words.Spelling;

/**
 * The details of one guess in a review. It says what there is to learn and which words were left, and draws how the
 * guess and the coach's choice each split those words into groups.
 */
public record GuessReport(Spelling spelling) {
    public GuessReport(Language language) {
        this(new Spelling(language, Audience.PERSON));
    }

    private static final int WORDS_NAMED = 9;
    private static final int WORDS_NAMED_IN_A_GROUP = 2;
    private static final int GROUPS_DRAWN = 4;
    private static final int BAR_WIDTH = 12;
    private static final int PERCENT_WIDTH = 5;

    /** Taking this off before rounding up keeps an error in the last digit from adding a cell to a bar. */
    private static final double ROUNDING_ERROR = 1e-9;

    /** Reports the guess whose number the player typed. */
    public Report of(Review review, String number) {
        Range numbers = new Range(1, review.ratings().size());
        return of(review.ratings().get(numbers.parseInt(Raw.of("the number of the guess"), number) - 1));
    }

    public Report of(Rating rating) {
        List<Report.Line> lines = new ArrayList<>();
        lines.add(Report.Line.heading(
                Raw.of(spelling.inQuotes(Raw.text(Takeaway.of(rating).sentence())))));
        for (BoardTurn turn : rating.turns()) {
            if (rating.turns().size() > 1) {
                lines.add(Report.Line.BLANK);
                lines.add(Report.Line.heading(Raw.of("Board " + (turn.board().number() + 1))));
            }
            lines.addAll(onOneBoard(turn, rating.choice().word()));
        }
        if (!rating.forced()) {
            lines.add(Report.Line.BLANK);
            lines.add(Report.Line.text(Raw.of("A bar is the chance of those colours. Many short bars are best."))
                    .spokenAs(Raw.of("A group is the words that give the same colours. Many small groups are best.")));
        }
        return new Report(
                Raw.of("Guess " + rating.number() + ": " + spelling.of(rating.guess()) + ", skill " + rating.skill()),
                lines);
    }

    private List<Report.Line> onOneBoard(BoardTurn turn, String choice) {
        String guess = turn.clue().guess();
        List<Report.Line> lines = new ArrayList<>();
        lines.add(Report.Line.text(wordsLeft(turn.before(), WORDS_NAMED)));
        if (turn.forced()) {
            return lines;
        }
        // The two pictures share one scale, so that their bars can be compared.
        double fullBar = Math.max(largestChance(guess, turn), largestChance(choice, turn));
        lines.addAll(picture("Your " + Text.quoted(guess), guess, turn, fullBar));
        if (!choice.equals(guess)) {
            lines.addAll(picture("The coach's " + Text.quoted(choice), choice, turn, fullBar));
        }
        return lines;
    }

    private static double largestChance(String guess, BoardTurn turn) {
        return turn.before().split(guess).get(0).chance();
    }

    /** Counts the candidates and names the first few, as in {@code 12 words fit: fight, might, night and 9 more.} */
    public Message wordsLeft(Candidates candidates, int named) {
        String words = spelling.firstFew(candidates.words(), named);
        if (candidates.size() == 1) {
            return Raw.of("1 word fits: " + words + ".");
        }
        return Raw.of(candidates.size() + " words fit: " + words + ".");
    }

    /** Draws the likeliest groups that a guess makes. The group whose colours the player got is always among them. */
    private List<Report.Line> picture(String subject, String guess, BoardTurn turn, double fullBar) {
        Clue played = turn.clue();
        List<Candidates.Group> groups = turn.before().split(guess);

        List<Report.Line> rows = new ArrayList<>();
        for (int rank = 0; rank < groups.size(); rank++) {
            Candidates.Group group = groups.get(rank);
            if (rank < GROUPS_DRAWN || happened(group, played)) {
                rows.add(row(group, played, fullBar));
            }
        }
        String heading = heading(spelling.inQuotes(subject), groups.size(), rows.size());
        return Lists.joined(List.of(Report.Line.BLANK, Report.Line.text(Raw.of(heading))), rows);
    }

    private static String heading(String subject, int groups, int drawn) {
        String counted = Text.count(groups, "group");
        if (drawn < groups) {
            return subject + " makes " + counted + ", of which the largest are:";
        }
        return subject + " makes " + counted + ":";
    }

    /** Whether a group stands for the very guess and colours that the player had. */
    private static boolean happened(Candidates.Group group, Clue played) {
        Clue clue = group.clue();
        return clue.guess().equals(played.guess()) && clue.colours() == played.colours();
    }

    /** Draws one group. A group with the chance {@code fullBar} would fill its bar. */
    private Report.Line row(Candidates.Group group, Clue played, double fullBar) {
        boolean happened = happened(group, played);
        int cells = (int) Math.ceil(BAR_WIDTH * group.chance() / fullBar - ROUNDING_ERROR);
        String percent = Text.padLeft(Text.percent(group.chance()), PERCENT_WIDTH);
        List<Report.Piece> pieces = new ArrayList<>();
        pieces.add(new Report.Guess(group.clue().guess(), group.clue().marks()));
        pieces.add(Report.words(Raw.of(" ")));
        pieces.add(new Report.Bar(cells, BAR_WIDTH, happened));
        pieces.add(Report.words(Raw.of(percent + " " + spelling.firstFew(group.words(), WORDS_NAMED_IN_A_GROUP))));
        if (happened) {
            pieces.add(Report.strong(Raw.of(" < yours")));
        }
        return new Report.Line(List.copyOf(pieces)).spokenAs(Raw.of(sentence(group, happened)));
    }

    private String sentence(Candidates.Group group, boolean happened) {
        String words = spelling.firstFew(group.words(), WORDS_NAMED_IN_A_GROUP);
        String sentence = "With a chance of " + Text.percent(group.chance()) + ": " + words;
        if (happened) {
            return sentence + ". That is the group that you got";
        }
        return sentence;
    }
}

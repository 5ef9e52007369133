package terminalwordle.games.wordle.review;

import java.util.ArrayList;
import java.util.List;
import terminalwordle.base.Audience;
import terminalwordle.base.Text;
import terminalwordle.bridge.Raw;
import terminalwordle.games.wordle.rules.Board;
import terminalwordle.games.wordle.rules.Wordle;
import terminalwordle.games.wordle.wording.WordleWording;
import terminalwordle.messages.Message;
import terminalwordle.messages.Report;
import terminalwordle.words.Spelling;

/** A review in words: the result, a table whose rows can be opened, what there is to learn, and the coach's own game. */
public final class ReviewReport {
    private static final int MASTERLY_SKILL = 95;
    private static final int STRONG_SKILL = 85;
    private static final int SOUND_SKILL = 70;
    private static final int KIND_LUCK = 65;
    private static final int UNKIND_LUCK = 35;

    private static final List<Report.Line> LEGEND = List.of(
            Report.Line.text(Raw.of("Skill: how near the best a guess was, from 0 to 99.")),
            Report.Line.text(Raw.of("Luck: how kind its colours were; 50 is average.")),
            Report.Line.text(Raw.of("Tries: what to expect from that guess on, beside the coach's choice."))
                    .unspoken());

    private static final Report.Line ABOUT_WORDS = Report.Line.text(
                    Raw.of("Words left: how many words fitted before the guess, and after it."))
            .unspoken();
    private static final Report.Line ABOUT_BOARDS = Report.Line.text(
                    Raw.of("Under each board's number: how many words the guess left there."))
            .unspoken();
    private static final Report.Line ABOUT_RISKS = Report.Line.text(
                    Raw.of("Risk: the chance of losing after your guess/after the coach's."))
            .unspoken();

    private final Review review;
    private final int hints;
    private final Wordle game;
    private final Spelling spelling;
    private final ReviewTable table;

    private ReviewReport(Review review, int hints, Audience reader) {
        this.review = review;
        this.hints = hints;
        game = review.game();
        spelling = new Spelling(game.rules().language(), reader);
        table = new ReviewTable(review.ratings(), spelling);
    }

    /**
     * Words the review of a game in which the player took some number of hints.
     *
     * @param pointer says how to open a guess, and is empty text where the keys in the footer say that
     */
    public static Report of(Review review, int hints, Message pointer) {
        ReviewReport report = new ReviewReport(review, hints, Audience.PERSON);
        List<Report.Line> lines = report.forAPerson(Raw.text(pointer));
        return new Report(Raw.of("Review"), lines).followedBy(Raw.of(report.coachsGame()));
    }

    private List<Report.Line> forAPerson(String pointer) {
        List<Report.Line> lines = new ArrayList<>();
        lines.add(Report.Line.heading(Raw.of(result())));
        Report.Line marks = Report.Line.of(Report.strong(figures(review)), Report.words(Raw.of("  " + verdict())));
        lines.add(marks.spokenAs(Raw.of(Raw.text(figures(review)) + ". " + verdict())));
        if (hints > 0) {
            lines.add(Report.Line.text(Raw.of(aboutTheHints())));
        }
        lines.add(Report.Line.BLANK);
        boolean oneBoard = game.boards().size() == 1;
        lines.add(oneBoard ? table.ofBoard(0) : table.ofAllBoards(game.boards().size()));
        lines.add(Report.Line.BLANK);
        lines.add(Report.Line.text(Raw.of(costliest())));
        lines.add(Report.Line.BLANK);
        lines.add(oneBoard ? ABOUT_WORDS : ABOUT_BOARDS);
        lines.addAll(LEGEND);
        if (table.showsRisks()) {
            lines.add(ABOUT_RISKS);
        }
        if (!pointer.isEmpty()) {
            lines.add(Report.Line.text(Raw.of(pointer)));
        }
        return lines;
    }

    /** Scripts rely on the order of these lines, with the table first, so whatever is new comes at the end. */
    private List<Report.Line> forAScript(String pointer) {
        List<Report.Line> lines = new ArrayList<>();
        int boards = game.boards().size();
        for (int board = 0; board < boards; board++) {
            if (boards > 1) {
                lines.add(Report.Line.heading(Raw.of(Raw.text(WordleWording.boardLabel(game, board))
                        + Text.quoted(game.answers().get(board)))));
            }
            lines.add(table.ofBoard(board));
            lines.add(Report.Line.BLANK);
            // A guess has one cost over all the boards, so the costliest is named only once.
            boolean last = board == boards - 1;
            lines.add(Report.Line.text(
                    last ? Raw.of(costliest()) : Raw.of(resultOf(game.boards().get(board)))));
            lines.add(Report.Line.BLANK);
        }
        lines.add(Report.Line.of(
                Report.strong(figures(review)), Report.words(Raw.of("  " + result() + " " + verdict()))));
        lines.addAll(LEGEND);
        lines.add(Report.Line.BLANK);
        lines.add(Report.Line.text(Raw.of(pointer)));
        lines.add(ABOUT_WORDS);
        if (table.showsRisks()) {
            lines.add(ABOUT_RISKS);
        }
        return lines;
    }

    public static Message figures(Review review) {
        return Raw.of("Skill " + review.skill() + " · Luck " + review.luck());
    }

    /** A hint knows the game's own list and a letter of the answer, so the review may find fault with its guess. */
    private String aboutTheHints() {
        return "You took " + Text.count(hints, "hint") + ". The review rates each guess as if you had none.";
    }

    private String result() {
        String tries = tries(game);
        if (game.won()) {
            return "Solved in " + tries + ".";
        }
        String missed = Raw.text(WordleWording.missed(game));
        if (game.givenUp()) {
            return "Given up after " + tries + ". " + missed;
        }
        if (game.over()) {
            return "Lost after " + tries + ". " + missed;
        }
        return "Not finished after " + tries + ". " + missed;
    }

    private static String resultOf(Board board) {
        if (board.solved()) {
            return "Solved by guess " + board.clues().size() + ".";
        }
        return "Not solved.";
    }

    private static String tries(Wordle played) {
        return Text.count(played.guesses().size(), "try", "tries");
    }

    private String verdict() {
        return skillInWords(review.skill()) + ", with " + luckInWords(review.luck()) + ".";
    }

    private static String skillInWords(int skill) {
        if (skill >= MASTERLY_SKILL) {
            return "Masterly play";
        }
        if (skill >= STRONG_SKILL) {
            return "Strong play";
        }
        if (skill >= SOUND_SKILL) {
            return "Sound play";
        }
        return "Room to improve";
    }

    private static String luckInWords(int luck) {
        if (luck >= KIND_LUCK) {
            return "kind colours";
        }
        if (luck <= UNKIND_LUCK) {
            return "unkind colours";
        }
        return "average luck";
    }

    private String costliest() {
        Rating worst = review.ratings().get(0);
        for (Rating rating : review.ratings()) {
            if (rating.cost() > worst.cost()) {
                worst = rating;
            }
        }
        if (worst.sound()) {
            return "Each guess was about as good as the coach's.";
        }
        boolean won = game.won() && worst.number() == game.guesses().size();
        String cost = won ? ", cost most, though it won. " : ", cost most. ";
        return spelling.inQuotes("Guess " + worst.number() + ", " + Text.quoted(worst.guess()) + cost
                + Raw.text(Takeaway.of(worst).sentence()));
    }

    private String coachsGame() {
        Wordle coachs = review.coachsGame();
        String guesses = String.join(", ", spelling.of(coachs.guesses()));
        if (coachs.won()) {
            return "The coach would have taken " + tries(coachs) + ": " + guesses + ".";
        }
        return "The coach would have lost, with " + guesses + ".";
    }
}

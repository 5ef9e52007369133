package terminalwordle.games.wordle.review;

import java.util.ArrayList;
import java.util.List;
import terminalwordle.games.wordle.rules.Wordle;
import terminalwordle.games.wordle.wording.WordleWording;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.messages.Report;
import terminalwordle.words.Language;

/** A review in words: the result, a table whose rows can be opened, what there is to learn, and the coach's own game. */
public final class ReviewReport {
    private static final int MASTERLY_SKILL = 95;
    private static final int STRONG_SKILL = 85;
    private static final int SOUND_SKILL = 70;
    private static final int KIND_LUCK = 65;
    private static final int UNKIND_LUCK = 35;

    private final Review review;
    private final Wordle game;
    private final Language language;
    private final ReviewTable table;

    private ReviewReport(Review review) {
        this.review = review;
        game = review.game();
        language = game.rules().language();
        table = new ReviewTable(review.ratings(), language);
    }

    /**
     * Words the review of a game in which the player took some number of hints.
     *
     * @param pointer says how to open a guess, and is empty where the keys in the footer say that
     */
    public static Report of(Review review, int hints, Message pointer) {
        ReviewReport report = new ReviewReport(review);
        return new Report(ReviewSays.TITLE, report.lines(hints, pointer)).followedBy(report.coachsGame());
    }

    public static Message figures(Review review) {
        return ReviewSays.FIGURES.with(As.count(review.skill()), As.count(review.luck()));
    }

    private List<Report.Line> lines(int hints, Message pointer) {
        List<Report.Line> lines = new ArrayList<>();
        lines.add(Report.Line.heading(result()));
        lines.add(figuresAndVerdict());
        if (hints > 0) {
            // A hint knows the game's own list and a letter of the answer, so the review may find fault with its guess.
            lines.add(Report.Line.text(ReviewSays.HINTS_TAKEN.with(As.count(hints))));
        }
        lines.add(Report.Line.BLANK);
        int boards = game.boards().size();
        lines.add(boards == 1 ? table.ofOneBoard() : table.ofAllBoards(boards));
        lines.add(Report.Line.BLANK);
        lines.add(Report.Line.text(review.costliest().map(this::costMost).orElse(ReviewSays.NO_GUESS_COST)));
        lines.add(Report.Line.BLANK);
        lines.addAll(legend());
        if (!pointer.isEmpty()) {
            lines.add(Report.Line.text(pointer));
        }
        return lines;
    }

    /** A listener gets no table, so of its columns only skill and luck are explained. */
    private List<Report.Line> legend() {
        Message aboutWords = game.boards().size() == 1 ? ReviewSays.ABOUT_WORDS_LEFT : ReviewSays.ABOUT_BOARDS;
        List<Report.Line> lines = new ArrayList<>();
        lines.add(Report.Line.text(aboutWords).unspoken());
        lines.add(Report.Line.text(ReviewSays.ABOUT_SKILL));
        lines.add(Report.Line.text(ReviewSays.ABOUT_LUCK));
        lines.add(Report.Line.text(ReviewSays.ABOUT_TRIES).unspoken());
        if (table.showsRisks()) {
            lines.add(Report.Line.text(ReviewSays.ABOUT_RISK).unspoken());
        }
        return lines;
    }

    private Message result() {
        Message tries = As.count(game.guesses().size());
        if (game.won()) {
            return ReviewSays.SOLVED.with(tries);
        }
        return As.spaced(List.of(endWithoutAWin(tries), WordleWording.missed(game)));
    }

    private Message endWithoutAWin(Message tries) {
        if (game.givenUp()) {
            return ReviewSays.GIVEN_UP.with(tries);
        }
        if (game.over()) {
            return ReviewSays.LOST.with(tries);
        }
        return ReviewSays.NOT_FINISHED.with(tries);
    }

    private Report.Line figuresAndVerdict() {
        Message figures = figures(review);
        Message verdict = verdict();
        return Report.Line.of(Report.strong(figures), Report.words(As.cells(List.of(Column.GAP, verdict))))
                .spokenAs(ReviewSays.FIGURES_AND_VERDICT.with(figures, verdict));
    }

    private Message verdict() {
        int skill = review.skill();
        if (skill >= MASTERLY_SKILL) {
            return byLuck(ReviewSays.MASTERLY_AND_LUCKY, ReviewSays.MASTERLY, ReviewSays.MASTERLY_AND_UNLUCKY);
        }
        if (skill >= STRONG_SKILL) {
            return byLuck(ReviewSays.STRONG_AND_LUCKY, ReviewSays.STRONG, ReviewSays.STRONG_AND_UNLUCKY);
        }
        if (skill >= SOUND_SKILL) {
            return byLuck(ReviewSays.SOUND_AND_LUCKY, ReviewSays.SOUND, ReviewSays.SOUND_AND_UNLUCKY);
        }
        return byLuck(ReviewSays.WEAK_AND_LUCKY, ReviewSays.WEAK, ReviewSays.WEAK_AND_UNLUCKY);
    }

    private Message byLuck(Message lucky, Message average, Message unlucky) {
        int luck = review.luck();
        if (luck >= KIND_LUCK) {
            return lucky;
        }
        if (luck <= UNKIND_LUCK) {
            return unlucky;
        }
        return average;
    }

    private Message costMost(Rating worst) {
        Message number = As.count(worst.number());
        Message guess = language.word(worst.guess());
        Message takeaway = Takeaway.of(worst).sentence(language);
        boolean won = game.won() && worst.number() == game.guesses().size();
        if (won) {
            return As.spaced(List.of(ReviewSays.COST_MOST_AND_WON.with(number, guess), takeaway));
        }
        return As.spaced(List.of(ReviewSays.COST_MOST.with(number, guess), takeaway));
    }

    private Message coachsGame() {
        Wordle coachs = review.coachsGame();
        Message guesses = As.commas(language.words(coachs.guesses()));
        if (coachs.won()) {
            return ReviewSays.COACH_WOULD_WIN.with(As.count(coachs.guesses().size()), guesses);
        }
        return ReviewSays.COACH_WOULD_LOSE.with(guesses);
    }
}

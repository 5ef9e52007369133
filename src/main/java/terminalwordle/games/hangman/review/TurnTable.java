package terminalwordle.games.hangman.review;

import java.util.ArrayList;
import java.util.List;
import terminalwordle.games.hangman.coach.ChanceCells;
import terminalwordle.games.hangman.coach.LetterAdvice;
import terminalwordle.games.hangman.rules.Hangman;
import terminalwordle.messages.As;
import terminalwordle.messages.Column;
import terminalwordle.messages.Message;
import terminalwordle.messages.Report;

/** Lays the turns of a game out in a table. The letters that only filled in a known secret share its last row. */
final class TurnTable {

    private static final int SCORE_WIDTH = 2;

    /** A longer secret would push the figures off a usual screen, so its rows do not repeat it. */
    private static final int LONGEST_SHOWN = 21;

    private static final Message SPACE = Column.spaces(1);

    private final HangmanReview review;
    private final Writer write;
    private final HangmanTurn mattered;
    private final List<TurnRating> listed;
    private final List<TurnRating> filledIn;

    private final Column turns;
    private final Column chances = new Column(HangmanReviewSays.CHANCE, List.of(ChanceCells.FIGURE));
    private final Column wins = new Column(HangmanReviewSays.WIN, List.of(ChanceCells.FIGURE));
    private final Column coachs =
            new Column(HangmanReviewSays.COACH, List.of(joined(Column.spaces(2), ChanceCells.FIGURE)));
    private final Column skills = new Column(HangmanReviewSays.SKILL, SCORE_WIDTH);
    private final Column lucks = new Column(HangmanReviewSays.LUCK, SCORE_WIDTH);

    TurnTable(HangmanReview review) {
        this.review = review;
        mattered = review.turnThatMattered().turn();
        write = new Writer(review.game().language());
        List<TurnRating> ratings = review.ratings();
        int choices = ratings.size();
        while (choices > 1 && ratings.get(choices - 1).fillsIn()) {
            choices--;
        }
        // A single letter takes no less room in that row than in its own.
        int rows = choices == ratings.size() - 1 ? ratings.size() : choices;
        listed = ratings.subList(0, rows);
        filledIn = ratings.subList(rows, ratings.size());
        turns = new Column(
                HangmanReviewSays.TURN,
                listed.stream().map(rating -> turnCell(rating.turn())).toList());
    }

    Report.Line line() {
        List<Report.Line> rows = new ArrayList<>();
        rows.add(Report.Line.of(new Report.LinkMargin(), Report.strong(headings())));
        List<Report.Line> stacked = new ArrayList<>();
        List<Message> spoken = new ArrayList<>();
        for (TurnRating rating : listed) {
            rows.add(row(rating));
            stacked.addAll(stacked(rating));
            spoken.add(sentence(rating));
        }
        if (!filledIn.isEmpty()) {
            TurnRating first = filledIn.get(0);
            String letters = review.game()
                    .tried()
                    .substring(first.turn().before().tried().length());
            Message rest = HangmanReviewSays.CELL_FILLED_IN.with(As.allOf(write.each(letters)));
            rows.add(Report.Line.of(link(first), Report.words(joined(number(first.turn()), SPACE, rest))));
            stacked.add(Report.Line.text(rest));
            spoken.add(rest);
        }
        return Report.Line.of(new Report.Table(rows, stacked)).spokenAs(spoken);
    }

    private Message headings() {
        Message figures = figures(chances.heading(), wins.heading(), coachs.heading());
        return joined(turns.paddedHeading(), figures, scores(skills.heading(), lucks.heading()));
    }

    private Message scores(Message skill, Message luck) {
        return joined(skills.right(skill), Column.GAP, lucks.right(luck));
    }

    private Message figures(Message chance, Message win, Message coachsChoice) {
        return joined(
                Column.GAP,
                chances.right(chance),
                Column.GAP,
                wins.right(win),
                Column.GAP,
                coachs.left(coachsChoice),
                Column.GAP);
    }

    private Report.Line row(TurnRating rating) {
        HangmanTurn turn = rating.turn();
        if (!rating.rated() && turn.isLetter()) {
            Message cells = joined(turns.left(turnCell(turn)), Column.GAP, HangmanReviewSays.CELL_UNJUDGED);
            return Report.Line.of(link(rating), Report.words(cells));
        }
        if (!rating.rated()) {
            return Report.Line.of(link(rating), Report.words(turnCell(turn)));
        }
        Message chance = turn.isLetter() ? As.chance(rating.chance()) : Message.NONE;
        Message coachsWin = As.chanceInAColumn(rating.coachs().win());
        Message coachsChoice = joined(write.letter(rating.coachs().letter()), SPACE, coachsWin);
        Message luck = turn.isLetter() ? As.count(rating.luck()) : Message.NONE;
        Message figures =
                joined(figures(chance, As.chance(rating.win()), coachsChoice), scores(As.count(rating.skill()), luck));
        Message mark =
                turn.number() == mattered.number() ? joined(Column.GAP, HangmanReviewSays.CELL_MATTERED) : Message.NONE;
        return Report.Line.of(
                link(rating),
                new Report.Words(turns.left(turnCell(turn)), turn.found()),
                Report.words(figures),
                Report.strong(mark));
    }

    /** Tells a row in short lines, for a window that is too narrow for the table. */
    private List<Report.Line> stacked(TurnRating rating) {
        Report.Line heading = Report.Line.of(link(rating), Report.strong(turnCell(rating.turn())));
        if (!rating.turn().isLetter() || !rating.rated()) {
            return List.of(heading);
        }
        Message chances = HangmanReviewSays.NARROW_CHANCES.with(As.chance(rating.chance()), As.chance(rating.win()));
        Message scores = HangmanReviewSays.NARROW_SCORES.with(
                As.count(rating.skill()),
                As.count(rating.luck()),
                write.letter(rating.coachs().letter()),
                As.chance(rating.coachs().win()));
        return List.of(heading, Report.Line.text(chances), Report.Line.text(scores));
    }

    private Message turnCell(HangmanTurn turn) {
        return joined(number(turn), SPACE, entry(turn), Column.GAP, outcome(turn));
    }

    private static Message number(HangmanTurn turn) {
        return As.rightIn(SCORE_WIDTH, As.count(turn.number()));
    }

    private Message entry(HangmanTurn turn) {
        return switch (turn.kind()) {
            case LETTER, REPEAT -> write.letter(turn.letter());
            case HINT -> As.typed(Hangman.HINT_SYMBOL);
            case NOT_A_LETTER, GIVING_UP -> SPACE;
        };
    }

    private Message outcome(HangmanTurn turn) {
        Message left = As.count(turn.after().guessesLeft());
        boolean warned = turn.guessesLost() == 0;
        return switch (turn.kind()) {
            case LETTER -> turn.found() ? shownAfter(turn) : HangmanReviewSays.CELL_MISSED.with(left);
            case REPEAT -> warned ? HangmanReviewSays.CELL_REPEAT_WARNED : HangmanReviewSays.CELL_REPEAT.with(left);
            case NOT_A_LETTER ->
                warned ? HangmanReviewSays.CELL_SYMBOL_WARNED : HangmanReviewSays.CELL_SYMBOL.with(left);
            case HINT -> HangmanReviewSays.CELL_HINT;
            case GIVING_UP -> HangmanReviewSays.CELL_GAVE_UP;
        };
    }

    private Message shownAfter(HangmanTurn turn) {
        String shown = turn.after().shown();
        return shown.length() > LONGEST_SHOWN ? HangmanReviewSays.CELL_FOUND : write.secret(shown);
    }

    /** The coach's letter is named only where it was better. */
    private Message sentence(TurnRating rating) {
        if (!rating.turn().isLetter() || !rating.rated()) {
            return Swing.of(rating).sentence(rating);
        }
        if (rating.sound()) {
            return figuresInWords(rating);
        }
        LetterAdvice better = rating.coachs();
        Message preferred = HangmanReviewSays.ROW_COACH.with(write.letter(better.letter()), As.chance(better.win()));
        return As.spaced(List.of(figuresInWords(rating), preferred));
    }

    private Message figuresInWords(TurnRating rating) {
        Message number = As.count(rating.turn().number());
        Message letter = write.letter(rating.turn().letter());
        Message chance = As.chance(rating.chance());
        Message win = As.chance(rating.win());
        Message skill = As.count(rating.skill());
        Message luck = As.count(rating.luck());
        if (rating.turn().found()) {
            return HangmanReviewSays.ROW_FOUND.with(number, letter, chance, win, skill, luck);
        }
        return HangmanReviewSays.ROW_MISSED.with(number, letter, chance, win, skill, luck);
    }

    private Report.Piece link(TurnRating rating) {
        return new Report.Link(() -> TurnReport.of(review, rating));
    }

    static Message joined(Message... cells) {
        return As.cells(List.of(cells));
    }
}

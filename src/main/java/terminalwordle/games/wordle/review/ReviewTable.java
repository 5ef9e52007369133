package terminalwordle.games.wordle.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import terminalwordle.base.Audience;
import terminalwordle.base.Letters;
import terminalwordle.base.Lists;
import terminalwordle.base.Text;
import terminalwordle.bridge.Raw;
import terminalwordle.games.wordle.coach.Suggestion;
import terminalwordle.messages.Report;
import terminalwordle.words.Spelling;

/** Lays the ratings of a game out in a table, with a row for each guess. */
final class ReviewTable {
    private static final int BAR_WIDTH = 5;

    /** These are the widths of the columns, apart from the guess's tiles and the coach's word. */
    private static final int FIXED_WIDTH = 49;

    /** The column of risks takes the place of the bar of luck, and this much more. */
    private static final int EXTRA_FOR_RISKS = 5;

    /** Each letter takes three cells as a tile, and one more in the coach's word. */
    private static final int WIDTH_PER_LETTER = 4;

    private static final int WORDS_LEFT_WIDTH = 14;
    private static final int WIDTH_PER_BOARD = 6;

    /** The risks of losing get a column only if one of them is at least this. */
    private static final double NOTABLE_RISK = 0.01;

    private final List<Rating> ratings;
    private final Spelling spelling;
    private final Audience reader;
    private final boolean showsRisks;

    ReviewTable(List<Rating> ratings, Spelling spelling) {
        this.spelling = spelling;
        this.ratings = ratings;
        reader = spelling.reader();
        showsRisks = ratings.stream().anyMatch(ReviewTable::isRisky);
    }

    private static boolean isRisky(Rating rating) {
        return rating.played().risk() >= NOTABLE_RISK;
    }

    boolean showsRisks() {
        return showsRisks;
    }

    /** A script's columns never move, so only a person's table gives up the bar of luck to make room for the risks. */
    private boolean showsLuckBar() {
        return reader == Audience.SCRIPT || !showsRisks;
    }

    /** Returns the table of the guesses that were played on one board. */
    Report.Line ofBoard(int board) {
        int length = ratings.get(0).guess().length();
        String luck = showsLuckBar() ? "Luck      " : "Luck ";
        String coach = Text.padRight("Coach", length + 7) + riskHeading();
        String words = Text.padLeft("Words left", 9 + between().length()) + gapBeforeSkill();
        Report.Piece headings =
                Report.strong(Raw.of((words + "  Skill     " + luck + "Tries  " + coach).stripTrailing()));
        List<Report.Line> rows = new ArrayList<>();
        rows.add(Report.Line.of(new Report.GuessHeading(length), headings));
        List<Report.Line> stacked = new ArrayList<>();
        List<String> spoken = new ArrayList<>();
        for (Rating rating : ratings) {
            Optional<BoardTurn> turn = rating.turnOn(board);
            if (turn.isPresent()) {
                // These two figures each go through every word that was left, so they are worked out only once.
                String after = wordsAfter(turn.get());
                int turnsLuck = turn.get().luck();
                rows.add(row(rating, turn.get(), after, turnsLuck));
                stacked.add(Report.Line.of(link(rating), tiles(turn.get())));
                stacked.add(Report.Line.text(
                        Raw.of("Words left " + turn.get().before().size() + ", then " + after)));
                stacked.addAll(stackedFigures(rating, turnsLuck));
                spoken.add(sentence(rating, effect(turn.get(), after), turnsLuck));
            }
        }
        int width = FIXED_WIDTH + WIDTH_PER_LETTER * length + gapBeforeSkill().length();
        if (showsRisks) {
            width += EXTRA_FOR_RISKS;
        }
        return Report.Line.of(new Report.Table(rows, Lists.withoutLast(stacked)))
                .spokenAs(Raw.of(spoken));
    }

    /** A person would misread "1 > 1" as a comparison, but scripts know the sign. */
    private String between() {
        return reader == Audience.PERSON ? " to " : " > ";
    }

    /** This keeps a count of four digits away from the skill. A person's table has room for it, unless it shows risks. */
    private String gapBeforeSkill() {
        return reader == Audience.PERSON && !showsRisks ? " " : "";
    }

    private String riskHeading() {
        return showsRisks ? "Risk" : "";
    }

    /** The padding lines each figure up with its heading. */
    private Report.Line row(Rating rating, BoardTurn turn, String after, int luck) {
        String between = between();
        if (reader == Audience.PERSON && turn.clue().solved()) {
            // "9 to won" would read as nonsense.
            between = " ".repeat(between.length());
        }
        String words = Text.padLeft(turn.before().size(), 6) + between + Text.padRight(after, 4) + gapBeforeSkill();
        List<Report.Piece> pieces = new ArrayList<>(List.of(link(rating), tiles(turn), Report.words(Raw.of(words))));
        pieces.addAll(figures(rating, luck));
        return new Report.Line(List.copyOf(pieces));
    }

    private List<Report.Piece> figures(Rating rating, int luck) {
        List<Report.Piece> pieces = new ArrayList<>();
        pieces.add(Report.words(Raw.of(Text.padLeft(rating.skill(), 3) + " ")));
        pieces.add(new Report.Bar(barLength(rating.skill()), BAR_WIDTH, true));
        pieces.add(Report.words(Raw.of(Text.padLeft(luck, 4) + " ")));
        if (showsLuckBar()) {
            pieces.add(new Report.Bar(barLength(luck), BAR_WIDTH, false));
        }
        pieces.add(Report.words(Raw.of("  " + tries(rating.played()) + "   " + coachsChoice(rating))));
        if (isRisky(rating)) {
            pieces.add(Report.words(Raw.of("  " + risks(rating))));
        }
        return pieces;
    }

    /** Returns one table for all the boards, with the words that each guess left on each of them. */
    Report.Line ofAllBoards(int boards) {
        int length = ratings.get(0).guess().length();
        StringBuilder headings = new StringBuilder(Text.padRight("Guess", length));
        for (int board = 1; board <= boards; board++) {
            headings.append(Text.padLeft("#" + board, WIDTH_PER_BOARD));
        }
        String luck = showsLuckBar() ? "Luck      " : "Luck ";
        headings.append("  Skill     " + luck + "Tries  " + Text.padRight("Coach", length + 7) + riskHeading());
        List<Report.Line> rows = new ArrayList<>();
        rows.add(Report.Line.of(
                new Report.LinkMargin(),
                Report.strong(Raw.of(headings.toString().stripTrailing()))));
        List<Report.Line> stacked = new ArrayList<>();
        List<String> spoken = new ArrayList<>();
        for (Rating rating : ratings) {
            Report.Piece guess = Report.strong(Raw.of(Text.padRight(Letters.upper(rating.guess()), "Guess".length())));
            List<String> left = wordsAfterOnEachBoard(rating, boards);
            List<Report.Piece> pieces = new ArrayList<>(List.of(link(rating), guess));
            left.forEach(words -> pieces.add(Report.words(Raw.of(Text.padLeft(words, WIDTH_PER_BOARD)))));
            pieces.add(Report.words(Raw.of(" ")));
            int guessesLuck = rating.luck();
            pieces.addAll(figures(rating, guessesLuck));
            rows.add(new Report.Line(List.copyOf(pieces)));
            stacked.add(Report.Line.of(link(rating), guess));
            stacked.add(Report.Line.text(Raw.of("Words left " + String.join(", ", left))));
            stacked.addAll(stackedFigures(rating, guessesLuck));
            spoken.add(sentence(rating, effectOnAllBoards(rating), guessesLuck));
        }
        // The guess takes one cell for each letter here, and the boards take the place of the words left.
        int width = FIXED_WIDTH - WORDS_LEFT_WIDTH + 2 * length + WIDTH_PER_BOARD * boards;
        if (showsRisks) {
            width += EXTRA_FOR_RISKS;
        }
        return Report.Line.of(new Report.Table(rows, Lists.withoutLast(stacked)))
                .spokenAs(Raw.of(spoken));
    }

    private static List<String> wordsAfterOnEachBoard(Rating rating, int boards) {
        List<String> left = new ArrayList<>();
        for (int board = 0; board < boards; board++) {
            left.add(rating.turnOn(board).map(ReviewTable::wordsAfter).orElse("-"));
        }
        return left;
    }

    /** Tells the figures of a row in short lines, for a window that is too narrow for the table. */
    private List<Report.Line> stackedFigures(Rating rating, int luck) {
        List<Report.Line> lines = new ArrayList<>();
        lines.add(Report.Line.text(Raw.of("Skill " + rating.skill() + ", luck " + luck)));
        lines.add(Report.Line.text(Raw.of("Tries " + tries(rating.played()) + "; " + coachsChoice(rating))));
        if (isRisky(rating)) {
            lines.add(Report.Line.text(Raw.of("Risk " + risks(rating))));
        }
        lines.add(Report.Line.BLANK);
        return lines;
    }

    /** Tells a row to a listener, who gets the coach's word only where it was better. */
    private String sentence(Rating rating, String effect, int luck) {
        String sentence = "Guess " + rating.number() + ", " + spelling.of(rating.guess()) + ", " + effect + ": skill "
                + rating.skill() + ", luck " + luck;
        if (rating.sound()) {
            return sentence;
        }
        return sentence + "; the coach preferred " + spelling.of(rating.choice().word());
    }

    private static String effect(BoardTurn turn, String after) {
        if (turn.clue().solved()) {
            return "won";
        }
        return "left " + after + " of " + Text.count(turn.before().size(), "word");
    }

    private static String effectOnAllBoards(Rating rating) {
        for (BoardTurn turn : rating.turns()) {
            if (turn.clue().solved()) {
                return "solved board " + (turn.board().number() + 1);
            }
        }
        return "solved no board";
    }

    private Report.Piece link(Rating rating) {
        return new Report.Link(() -> new GuessReport(spelling).of(rating));
    }

    private static Report.Piece tiles(BoardTurn turn) {
        return new Report.Guess(turn.clue().guess(), turn.clue().marks());
    }

    private static String wordsAfter(BoardTurn turn) {
        if (turn.clue().solved()) {
            return "won";
        }
        return Integer.toString(turn.after());
    }

    private static int barLength(int score) {
        // Adding half of the divisor makes the division round to the nearest cell.
        int half = (Rating.TOP_SCORE + 1) / 2;
        return (score * BAR_WIDTH + half) / Rating.TOP_SCORE;
    }

    private String coachsChoice(Rating rating) {
        return Text.padRight(spelling.of(rating.choice().word()), rating.guess().length()) + " "
                + tries(rating.choice());
    }

    private static String risks(Rating rating) {
        return Text.percent(rating.played().risk()) + "/"
                + Text.percent(rating.choice().risk());
    }

    private static String tries(Suggestion suggestion) {
        return Text.decimal(suggestion.expectedTries(), 2);
    }
}

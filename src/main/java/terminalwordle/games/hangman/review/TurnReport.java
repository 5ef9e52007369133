package terminalwordle.games.hangman.review;

import java.util.ArrayList;
import java.util.List;
import terminalwordle.base.Lists;
import terminalwordle.games.hangman.coach.ChanceCells;
import terminalwordle.games.hangman.coach.LetterAdvice;
import terminalwordle.games.hangman.coach.LikelySecret;
import terminalwordle.games.hangman.coach.Outlook;
import terminalwordle.games.hangman.coach.Position;
import terminalwordle.messages.As;
import terminalwordle.messages.Column;
import terminalwordle.messages.Message;
import terminalwordle.messages.Report;

/** The details of one turn: what there is to learn, which words fitted, and how the best letters compare. */
final class TurnReport {
    static final int WORDS_NAMED = 6;
    private static final int LETTERS_COMPARED = 5;

    /** Unless some word has this chance, the words' chances are too small to tell anything. */
    private static final double STANDS_OUT = 0.02;

    private final TurnRating rating;
    private final Writer write;

    private final Column letters = new Column(HangmanReviewSays.LETTER, 1);
    private final Column chances = new Column(HangmanReviewSays.CHANCE, List.of(ChanceCells.FIGURE_AND_BAR));

    private TurnReport(TurnRating rating) {
        this.rating = rating;
        write = new Writer(rating.turn().before().language());
    }

    static Report of(HangmanReview review, TurnRating rating) {
        TurnReport report = new TurnReport(rating);
        List<Report.Line> lines = new ArrayList<>(Lesson.of(review, rating).lines());
        lines.add(Report.Line.BLANK);
        lines.add(Report.Line.text(report.position()));
        // Any words that fit make a phrase for the coach, and most of those phrases are nonsense.
        if (!review.game().isPhrase()) {
            lines.add(Report.Line.text(report.words()));
        }
        if (!rating.outlook().restsOnObscureWords()) {
            lines.add(Report.Line.BLANK);
            lines.add(report.table());
            lines.add(Report.Line.BLANK);
            lines.add(Report.Line.text(HangmanReviewSays.ABOUT_CHANCES));
        }
        return new Report(report.title(), lines);
    }

    /** Lists the coach's best letters, and then the player's if it is not among them. */
    static List<LetterAdvice> compared(TurnRating rating) {
        List<LetterAdvice> all = rating.outlook().suggestions();
        List<LetterAdvice> best = all.subList(0, Math.min(LETTERS_COMPARED, all.size()));
        HangmanTurn turn = rating.turn();
        if (!turn.isLetter() || best.stream().anyMatch(advice -> advice.letter() == turn.letter())) {
            return best;
        }
        return Lists.plus(best, new LetterAdvice(turn.letter(), rating.chance(), rating.win()));
    }

    private Message title() {
        HangmanTurn turn = rating.turn();
        Message number = As.count(turn.number());
        if (!turn.isLetter() || !rating.rated()) {
            return HangmanReviewSays.TITLE_OF_A_TURN.with(number);
        }
        return HangmanReviewSays.TITLE_OF_A_LETTER.with(
                number, write.letter(turn.letter()), As.count(rating.skill()), As.count(rating.luck()));
    }

    private Message position() {
        Position position = Position.of(rating.turn().before());
        Message saw = HangmanReviewSays.YOU_SAW.with(write.secret(position.shown()), As.count(position.guessesLeft()));
        if (position.missed().isEmpty()) {
            return saw;
        }
        return As.spaced(List.of(saw, HangmanReviewSays.YOU_HAD_MISSED.with(write.letters(position.missed()))));
    }

    private Message words() {
        Outlook outlook = rating.outlook();
        if (!outlook.knowsAWord()) {
            return HangmanReviewSays.NO_WORD_FITTED;
        }
        if (outlook.restsOnObscureWords()) {
            return HangmanReviewSays.NO_COMMON_WORD_FITTED;
        }
        List<LikelySecret> likeliest = outlook.likeliest(WORDS_NAMED);
        Message count = As.count(outlook.wordsLeft());
        if (likeliest.get(0).chance() < STANDS_OUT) {
            List<String> examples = likeliest.stream().map(LikelySecret::word).toList();
            return HangmanReviewSays.WORDS_FITTED_SUCH_AS.with(
                    count, As.allOf(write.language().words(examples)));
        }
        List<Message> words = new ArrayList<>();
        for (LikelySecret secret : likeliest) {
            words.add(HangmanReviewSays.WORD_AND_CHANCE.with(
                    write.language().word(secret.word()), As.chance(secret.chance())));
        }
        if (words.size() == outlook.wordsLeft()) {
            return HangmanReviewSays.WORDS_FITTED.with(count, As.commas(words));
        }
        return HangmanReviewSays.WORDS_FITTED_AND_LIKELIEST.with(count, As.commas(words));
    }

    private Report.Line table() {
        Message headings = TurnTable.joined(
                letters.paddedHeading(),
                Column.GAP,
                chances.paddedHeading(),
                Column.GAP,
                As.rightIn(List.of(ChanceCells.FIGURE), HangmanReviewSays.WIN));
        List<Report.Line> rows = new ArrayList<>();
        rows.add(Report.Line.of(Report.strong(headings)));
        List<Message> sentences = new ArrayList<>();
        for (LetterAdvice advice : compared(rating)) {
            rows.add(row(advice));
            sentences.add(sentence(advice));
        }
        List<Report.Line> stacked = sentences.stream().map(Report.Line::text).toList();
        return Report.Line.of(new Report.Table(rows, stacked)).spokenAs(sentences);
    }

    private Report.Line row(LetterAdvice advice) {
        Message letter = letters.left(write.letter(advice.letter()));
        Message gap = TurnTable.joined(chances.restAfter(ChanceCells.FIGURE_AND_BAR), Column.GAP);
        List<Report.Piece> pieces = new ArrayList<>();
        pieces.add(Report.words(TurnTable.joined(letter, Column.GAP, percent(advice.chance()))));
        pieces.add(ChanceCells.bar(advice.chance(), isYours(advice)));
        pieces.add(Report.words(TurnTable.joined(gap, percent(advice.win()))));
        pieces.add(ChanceCells.bar(advice.win(), isYours(advice)));
        if (isYours(advice)) {
            pieces.add(Report.strong(TurnTable.joined(Column.spaces(1), HangmanReviewSays.CELL_YOURS)));
        }
        return new Report.Line(List.copyOf(pieces));
    }

    private static Message percent(double share) {
        return TurnTable.joined(As.chanceInAColumn(share), Column.spaces(1));
    }

    private Message sentence(LetterAdvice advice) {
        Message letter = write.letter(advice.letter());
        if (isYours(advice)) {
            return HangmanReviewSays.ROW_OF_YOUR_LETTER.with(
                    letter, As.chance(advice.chance()), As.chance(advice.win()));
        }
        return HangmanReviewSays.ROW_OF_A_LETTER.with(letter, As.chance(advice.chance()), As.chance(advice.win()));
    }

    private boolean isYours(LetterAdvice advice) {
        return rating.turn().isLetter() && rating.turn().letter() == advice.letter();
    }
}

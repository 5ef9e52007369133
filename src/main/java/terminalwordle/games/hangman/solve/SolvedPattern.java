package terminalwordle.games.hangman.solve;

import java.util.ArrayList;
import java.util.List;
import terminalwordle.base.JsonObject;
import terminalwordle.base.Letters;
import terminalwordle.base.Text;
import terminalwordle.games.hangman.coach.ChanceCells;
import terminalwordle.games.hangman.coach.HangmanCoach;
import terminalwordle.games.hangman.coach.LetterAdvice;
import terminalwordle.games.hangman.coach.LikelySecret;
import terminalwordle.games.hangman.coach.Outlook;
import terminalwordle.games.hangman.coach.Position;
import terminalwordle.games.hangman.rules.Hangman;
import terminalwordle.messages.As;
import terminalwordle.messages.Column;
import terminalwordle.messages.Message;
import terminalwordle.messages.Report;
import terminalwordle.words.Language;
import terminalwordle.words.WordLists;

/** The coach's advice on a position that was typed in, for a reader or for a script. */
final class SolvedPattern {
    private static final int LETTERS_IN_ROWS = 5;
    private static final int WORDS_IN_ROWS = 5;
    private static final int WORDS_NAMED = 20;
    private static final int PLACES_OF_A_LETTER = 4;
    private static final int PLACES_OF_A_WORD = 6;

    /** If even the likeliest word has less of a chance than this, a table of chances would show nothing. */
    private static final double LEAST_CHANCE_IN_A_ROW = 0.02;

    private static final double LEAST_SHARE_OF_THE_BEST_CHANCE = 0.01;

    private final WordLists lists;
    private final Language language;
    private final Position position;
    private final Outlook outlook;

    /** Games elsewhere allow more misses than ours, so a position that would be lost here gets one more guess. */
    private final boolean lostByOurRules;

    SolvedPattern(Position typed, WordLists lists) {
        this.lists = lists;
        language = typed.language();
        lostByOurRules = typed.guessesLeft() == 0;
        position = lostByOurRules ? typed.withGuessesLeft(1) : typed;
        outlook = HangmanCoach.of(lists, language).outlook(position);
    }

    JsonObject json() {
        List<JsonObject> words = new ArrayList<>();
        for (LikelySecret secret : outlook.likeliest(WORDS_NAMED)) {
            JsonObject word = new JsonObject().with("word", secret.word());
            words.add(word.withDecimal("chance", secret.chance(), PLACES_OF_A_WORD));
        }
        List<JsonObject> letters = new ArrayList<>();
        for (LetterAdvice advice : outlook.suggestions()) {
            letters.add(new JsonObject()
                    .with("letter", String.valueOf(advice.letter()))
                    .withDecimal("chance", advice.chance(), PLACES_OF_A_LETTER)
                    .withDecimal("win", advice.win(), PLACES_OF_A_LETTER));
        }
        return new JsonObject()
                .with("pattern", position.shown().replace(Hangman.BLANK, TypedPattern.GAP))
                .with("missed", position.missed())
                .with("guessesLeft", position.guessesLeft())
                .with("wordsLeft", outlook.wordsLeft())
                .withObjects("likeliest", words)
                .withObjects("suggestions", letters);
    }

    Report report() {
        List<Report.Line> lines = new ArrayList<>();
        lines.add(Report.Line.text(facts()));
        for (Message caveat : caveats()) {
            lines.add(Report.Line.text(caveat));
        }
        lines.add(Report.Line.BLANK);
        if (outlook.wordsLeft() == 1 && outlook.win() == 1) {
            lines.addAll(theOnlySecret());
        } else {
            lines.addAll(letters());
            lines.addAll(words());
        }
        return new Report(title(), lines);
    }

    /** The eye gets room between the blanks, which could not be counted otherwise. */
    private Message title() {
        String shown = Letters.upper(language.alphabet().shown(position.shown()));
        List<Message> spoken = new ArrayList<>();
        for (String word : Text.split(shown, ' ')) {
            Message spelled = As.withGaps(word, Hangman.BLANK);
            spoken.add(spoken.isEmpty() ? spelled : PatternSays.NEXT_WORD.with(spelled));
        }
        return As.eyeOrEar(As.letters(shown.replace(Hangman.BLANK, TypedPattern.GAP)), As.semicolons(spoken));
    }

    private Message facts() {
        Message left = PatternSays.GUESSES_LEFT.with(As.count(position.guessesLeft()));
        if (position.missed().isEmpty()) {
            return left;
        }
        return As.spaced(List.of(PatternSays.MISSED.with(capitals(position.missed())), left));
    }

    private List<Message> caveats() {
        List<Message> caveats = new ArrayList<>();
        if (lostByOurRules) {
            caveats.add(PatternSays.LOST_BY_OUR_RULES);
        }
        if (TypedPattern.mayBeOneWord(position.shown())) {
            caveats.add(PatternSays.READ_AS_A_PHRASE.with(
                    As.count(Text.split(position.shown(), ' ').size())));
        }
        if (outlook.knowsAWord() && outlook.restsOnObscureWords()) {
            caveats.add(PatternSays.ONLY_RARE_WORDS);
        }
        if (!outlook.knowsAWord()) {
            caveats.add(whyNothingFits());
        } else if (lists.answerFile().isPresent() && !outlook.keepsToOwnList()) {
            caveats.add(PatternSays.NOT_IN_THE_LIST);
        }
        return caveats;
    }

    private Message whyNothingFits() {
        if (isPhrase()) {
            return PatternSays.NO_PHRASE_FITS;
        }
        int length = position.shown().length();
        if (lists.own() || lists.dictionary().covers(length)) {
            return PatternSays.NO_WORD_FITS;
        }
        return PatternSays.NO_WORDS_OF_THAT_LENGTH.with(As.count(length));
    }

    private boolean isPhrase() {
        return position.shown().contains(" ");
    }

    private List<Report.Line> theOnlySecret() {
        Message secret = As.quoted(language.word(outlook.likeliest(1).get(0).word()));
        List<Message> letters = new ArrayList<>();
        for (LetterAdvice advice : outlook.suggestions()) {
            letters.add(letter(advice));
        }
        return List.of(Report.Line.heading(PatternSays.ONLY_ONE_FITS.with(secret, As.allOf(letters))));
    }

    private List<Report.Line> letters() {
        Column names = new Column(PatternSays.LETTER, 1);
        Column chances = new Column(PatternSays.THERE, List.of(ChanceCells.FIGURE_AND_BAR));
        Column wins = new Column(PatternSays.WIN, List.of(ChanceCells.FIGURE));
        List<Report.Line> rows = new ArrayList<>();
        rows.add(Report.Line.text(row(names.paddedHeading(), chances.paddedHeading(), wins.right(wins.heading()))));
        Message afterTheBar = chances.restAfter(ChanceCells.FIGURE_AND_BAR);
        List<Message> sentences = new ArrayList<>();
        for (LetterAdvice advice : firstOf(outlook.suggestions(), LETTERS_IN_ROWS)) {
            Message chance = As.chance(advice.chance());
            Message win = As.chance(advice.win());
            Message end = As.cells(List.of(afterTheBar, row(wins.right(win))));
            rows.add(withBar(names.left(letter(advice)), advice.chance(), end));
            sentences.add(PatternSays.LETTER_IN_FULL.with(letter(advice), chance, win));
        }
        return List.of(Report.Line.heading(headline()), table(rows, sentences));
    }

    /** Where a likelier letter is passed over, a reader wants to know why. */
    private Message headline() {
        LetterAdvice best = outlook.best();
        if (best.chance() == 1) {
            return PatternSays.TRY_THE_SURE_LETTER.with(letter(best));
        }
        LetterAdvice likeliest = best;
        for (LetterAdvice other : firstOf(outlook.suggestions(), LETTERS_IN_ROWS)) {
            if (other.chance() > likeliest.chance()) {
                likeliest = other;
            }
        }
        boolean looksLikelier = Math.round(100 * likeliest.chance()) > Math.round(100 * best.chance());
        if (looksLikelier && costOfMissing(likeliest) > costOfMissing(best)) {
            return PatternSays.TRY_RATHER_THAN_A_VOWEL.with(letter(best), letterBeforeAWord(likeliest));
        }
        if (looksLikelier && likeliest.win() < best.win()) {
            return PatternSays.TRY_RATHER_THAN.with(letter(best), letterBeforeAWord(likeliest));
        }
        return PatternSays.TRY.with(letter(best));
    }

    private int costOfMissing(LetterAdvice advice) {
        return Math.min(position.guessesLeft(), Hangman.costOfMissing(advice.letter(), language.alphabet()));
    }

    private List<Report.Line> words() {
        if (!outlook.knowsAWord()) {
            return List.of();
        }
        List<LikelySecret> likeliest = outlook.likeliest(isPhrase() ? WORDS_IN_ROWS : WORDS_NAMED);
        if (likeliest.get(0).chance() < LEAST_CHANCE_IN_A_ROW) {
            return List.of(Report.Line.BLANK, Report.Line.text(tooMany(likeliest)));
        }
        List<LikelySecret> named = withoutLongShots(likeliest);
        List<LikelySecret> inRows = firstOf(named, WORDS_IN_ROWS);
        List<Report.Line> lines = new ArrayList<>();
        lines.add(Report.Line.BLANK);
        lines.add(Report.Line.heading(count()));
        lines.add(wordTable(inRows));
        if (!isPhrase() && outlook.wordsLeft() > inRows.size()) {
            lines.add(Report.Line.text(others(inRows, named.subList(inRows.size(), named.size()))));
        }
        return lines;
    }

    private Message tooMany(List<LikelySecret> likeliest) {
        if (isPhrase()) {
            return PatternSays.TOO_LITTLE_SHOWS;
        }
        Message examples = As.commas(spelled(firstOf(likeliest, WORDS_IN_ROWS)));
        return PatternSays.MANY_FIT.with(As.count(outlook.wordsLeft()), examples);
    }

    /** Words that nobody knows would only pad the list, unless there are few others. */
    private static List<LikelySecret> withoutLongShots(List<LikelySecret> likeliest) {
        if (likeliest.size() <= WORDS_IN_ROWS) {
            return likeliest;
        }
        double least = likeliest.get(0).chance() * LEAST_SHARE_OF_THE_BEST_CHANCE;
        return likeliest.stream().filter(secret -> secret.chance() >= least).toList();
    }

    private List<Message> spelled(List<LikelySecret> secrets) {
        return secrets.stream().map(secret -> language.word(secret.word())).toList();
    }

    /** The combinations of a phrase's words are mostly nonsense, so their number would tell nothing. */
    private Message count() {
        if (isPhrase() && !outlook.keepsToOwnList()) {
            return PatternSays.LIKELIEST_PHRASES;
        }
        Message count = As.count(outlook.wordsLeft());
        return outlook.keepsToOwnList() ? PatternSays.OWN_ENTRIES_FIT.with(count) : PatternSays.WORDS_FIT.with(count);
    }

    private Report.Line wordTable(List<LikelySecret> secrets) {
        List<Message> words = spelled(secrets);
        List<Report.Line> rows = new ArrayList<>();
        List<Message> sentences = new ArrayList<>();
        for (LikelySecret secret : secrets) {
            Message word = language.word(secret.word());
            Message chance = As.chance(secret.chance());
            rows.add(withBar(As.leftIn(words, word), secret.chance(), Message.NONE));
            sentences.add(PatternSays.WORD_IN_FULL.with(word, chance));
        }
        return table(rows, sentences);
    }

    private Message others(List<LikelySecret> inRows, List<LikelySecret> named) {
        double rest = 1;
        for (LikelySecret secret : inRows) {
            rest -= secret.chance();
        }
        int others = outlook.wordsLeft() - inRows.size();
        if (named.isEmpty()) {
            return PatternSays.MORE_RARE_ONES.with(As.count(others), As.chance(rest));
        }
        if (others > named.size()) {
            return PatternSays.MORE_SUCH_AS.with(As.count(others), As.chance(rest), As.commas(spelled(named)));
        }
        return PatternSays.MORE.with(As.count(others), As.chance(rest), As.commas(spelled(named)));
    }

    /** A window that is too narrow for the rows gets the sentences that a listener does. */
    private static Report.Line table(List<Report.Line> rows, List<Message> sentences) {
        List<Report.Line> stacked = sentences.stream().map(Report.Line::text).toList();
        return Report.Line.of(new Report.Table(rows, stacked)).spokenAs(sentences);
    }

    private static Message row(Message... cells) {
        List<Message> spaced = new ArrayList<>();
        for (Message cell : cells) {
            spaced.add(Column.GAP);
            spaced.add(cell);
        }
        return As.cells(spaced);
    }

    private static Report.Line withBar(Message name, double chance, Message end) {
        Message start = row(name, As.chanceInAColumn(chance));
        Report.Bar bar = ChanceCells.bar(chance, true);
        return Report.Line.of(Report.words(start), Report.words(Column.spaces(1)), bar, Report.words(end));
    }

    private static <T> List<T> firstOf(List<T> items, int most) {
        return items.subList(0, Math.min(most, items.size()));
    }

    private Message letter(LetterAdvice advice) {
        return As.letter(language.alphabet().shown(advice.letter()));
    }

    private Message letterBeforeAWord(LetterAdvice advice) {
        return As.letterBeforeAWord(language.alphabet().shown(advice.letter()));
    }

    private Message capitals(String letters) {
        return As.letters(Letters.upper(language.alphabet().shown(letters)));
    }
}

package terminalwordle.games.wordle.cards;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import terminalwordle.words.CardSigns;
import terminalwordle.words.Flashcard;
import terminalwordle.words.alphabet.Alphabet;
import terminalwordle.words.text.Notes;

/** Knows what the deck itself allows for the clue on the board: the card's other senses, and other cards with that clue. */
final class OtherAnswers {
    private OtherAnswers() {}

    /** Returns what to say of a guess that is not the answer, and yet is too good to cost a try. */
    static Optional<CardSays> remarkOn(String typed, CardSeries series) {
        Flashcard card = series.go().card();
        Alphabet alphabet = series.go().spelling().alphabet();
        String guess = CardSigns.lettersOf(alphabet.typed(typed));
        if (guess.isEmpty() || guess.equals(card.word())) {
            return Optional.empty();
        }
        if (guess.equals(card.wordWithoutItsArticle())) {
            return Optional.of(CardSays.LACKS_ITS_FIRST_WORD);
        }
        if (!include(guess, series, alphabet)) {
            return Optional.empty();
        }
        boolean startsTheAnswer =
                card.word().startsWith(guess) && series.shape().hasASignBefore(guess.length());
        if (startsTheAnswer) {
            return Optional.of(CardSays.RIGHT_SO_FAR);
        }
        return Optional.of(CardSays.RIGHT_TOO);
    }

    private static boolean include(String guess, CardSeries series, Alphabet alphabet) {
        Flashcard card = series.go().card();
        List<String> answers = new ArrayList<>(card.otherSenses(alphabet));
        if (!card.clue().isEmpty()) {
            for (Flashcard other : series.cardsWhoseClue(clue -> says(clue, card.clue()))) {
                answers.add(other.word());
                answers.addAll(other.otherSenses(alphabet));
            }
        }
        // The full screen drops the letters that a row has no room for.
        boolean fillsTheRow = guess.length() == card.word().length();
        return answers.stream().anyMatch(answer -> fillsTheRow ? answer.startsWith(guess) : answer.equals(guess));
    }

    private static boolean says(String clue, String wanted) {
        return clue.equalsIgnoreCase(wanted)
                || (clue.contains(wanted) && Notes.senses(clue).contains(wanted));
    }
}

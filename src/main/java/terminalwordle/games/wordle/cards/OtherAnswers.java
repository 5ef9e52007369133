package terminalwordle.games.wordle.cards;

import java.util.ArrayList;
import java.util.List;
import terminalwordle.words.CardSigns;
import terminalwordle.words.Flashcard;
import terminalwordle.words.alphabet.Alphabet;
import terminalwordle.words.text.Notes;

/** Knows what the deck itself allows for the clue on the board: the card's other senses, and other cards with that clue. */
final class OtherAnswers {
    private OtherAnswers() {}

    static boolean include(String typed, CardSeries series) {
        Flashcard card = series.go().card();
        Alphabet alphabet = series.go().spelling().alphabet();
        String guess = CardSigns.lettersOf(alphabet.typed(typed));
        if (guess.isEmpty() || guess.equals(card.word())) {
            return false;
        }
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

package terminalwordle.games.wordle.cards;

import java.util.List;
import terminalwordle.words.CardSigns;
import terminalwordle.words.Flashcard;
import terminalwordle.words.alphabet.Alphabet;

/**
 * Decides for which cards of a deck the accents count.
 *
 * @param always whether the player asked for them to count on every card
 */
public record AccentRule(boolean always, List<Flashcard> deck) {
    /** Only its accents tell a card from its twin, so there they count unasked, on both cards. */
    public boolean countsFor(Flashcard card) {
        if (always) {
            return true;
        }
        for (Flashcard other : deck) {
            if (other.word().equals(card.word()) && !lettersOf(other).equals(lettersOf(card))) {
                return true;
            }
        }
        return false;
    }

    private static String lettersOf(Flashcard card) {
        return CardSigns.lettersOf(Alphabet.foldCase(card.asked()));
    }
}

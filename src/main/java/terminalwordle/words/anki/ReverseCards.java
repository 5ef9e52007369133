package terminalwordle.words.anki;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import terminalwordle.words.text.CellLines;
import terminalwordle.words.text.Notes;

/** Anki makes a second card of a note by turning it round, and exports both. This knows the second as the cards go by. */
public final class ReverseCards {
    private static final int LONGEST_SIDE = 200;

    private final Set<List<String>> seen = new HashSet<>();

    /** Notes a card, and tells whether it is an earlier one turned round. */
    public boolean turnsAnEarlierCard(String front, String back) {
        String question = firstSenseOf(front);
        String answer = firstSenseOf(back);
        if (!question.equals(answer) && seen.contains(List.of(answer, question))) {
            return true;
        }
        seen.add(List.of(question, answer));
        return false;
    }

    /** Each of the two cards shows notes of its own beside the words. */
    private static String firstSenseOf(String side) {
        return Notes.firstSense(CellLines.joined(side, LONGEST_SIDE), "");
    }
}

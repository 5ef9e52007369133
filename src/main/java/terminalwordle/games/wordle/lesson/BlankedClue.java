package terminalwordle.games.wordle.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.words.Flashcard;
import terminalwordle.words.alphabet.Alphabet;

/** Words a clue that would give its own entry away. The blanks are ours, and the text around them is the teacher's. */
final class BlankedClue {
    private static final Pattern UNDERSCORES_OR_OTHER_TEXT = Pattern.compile("_+|[^_]+");

    private BlankedClue() {}

    /** The clue is blanked a stretch at a time, so that underscores that the teacher wrote are not taken for ours. */
    static Message of(Flashcard card, Alphabet alphabet) {
        List<Message> pieces = new ArrayList<>();
        for (String stretch : stretchesOf(card.clue())) {
            if (isUnderscores(stretch)) {
                pieces.add(As.own(stretch));
            } else {
                Flashcard part = new Flashcard(card.written(), card.shape(), card.word(), stretch);
                pieces.addAll(withBlanks(part.blankedClue(alphabet)));
            }
        }
        return As.cells(pieces);
    }

    private static List<Message> withBlanks(String blanked) {
        List<Message> pieces = new ArrayList<>();
        for (String stretch : stretchesOf(blanked)) {
            if (isUnderscores(stretch)) {
                pieces.add(LessonSays.BLANK.with(As.typed(stretch)));
            } else {
                pieces.add(As.own(stretch));
            }
        }
        return pieces;
    }

    private static List<String> stretchesOf(String text) {
        return UNDERSCORES_OR_OTHER_TEXT
                .matcher(text)
                .results()
                .map(MatchResult::group)
                .toList();
    }

    private static boolean isUnderscores(String stretch) {
        return stretch.startsWith("_");
    }
}

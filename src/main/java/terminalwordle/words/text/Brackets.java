package terminalwordle.words.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import terminalwordle.base.Text;

/** Finds what stands in brackets, which may stand within each other. A bracket that is never closed is plain text. */
@SuppressWarnings("NotAMessage")
final class Brackets {
    private static final String OPENING = "([{";
    private static final String CLOSING = ")]}";

    /** Without one of these before it, a verb means something else. */
    private static final Set<String> REFLEXIVES_AND_NEGATIONS = Notation.setOf("sich se zich not nicht no ne");

    /** None of these starts a phrase of its own after a bracket. */
    private static final Set<String> NEED_A_WORD = Notation.setOf("a an the up down in on off out over of de");

    /** Any other may stand for one of these, but {@code do (my) best} needs some. */
    private static final Set<String> POSSESSIVES = Notation.setOf("my your his her one's one’s sb's sb’s someone's");

    private static final Set<String> CASES = Notation.setOf("A D G");

    /** {@link Notation} makes a gap of this. */
    private static final String ANY_OBJECT = "~";

    private Brackets() {}

    /** Drops the notes in brackets. Letters that belong to the words, as in {@code (Haus)tür}, lose only their brackets. */
    static String withoutNotes(String text) {
        StringBuilder rest = new StringBuilder();
        int at = 0;
        while (at < text.length()) {
            int end = endOf(text, at);
            if (end == at) {
                rest.append(text.charAt(at));
            } else if (belongsToTheWords(text, at, end)) {
                rest.append(text, at + 1, end);
            } else if (offersChoices(text, at, end)) {
                rest.append(Text.before(text.substring(at + 1, end), '/').strip());
            } else if (text.startsWith(" + ", at - " + ".length())) {
                // The plus belongs to the bracket, as in "sich mit + [Dat.] abfinden".
                rest.replace(rest.length() - "+ ".length(), rest.length(), ANY_OBJECT);
            } else if (holdsAnObject(text, at, end)) {
                rest.append(ANY_OBJECT);
            } else if (at > 0 && end + 1 < text.length() && "/?!.".indexOf(text.charAt(end + 1)) >= 0) {
                // The space before a note is the note's, and does not set the next sign apart.
                rest.setLength(rest.toString().stripTrailing().length());
            }
            at = end + 1;
        }
        return rest.toString();
    }

    /** Finds a choice of words, without one of which {@code (split/break) up} would be no phrase. */
    private static boolean offersChoices(String text, int start, int end) {
        List<String> choices = Text.split(text.substring(start + 1, end), '/');
        List<String> after = Text.split(text.substring(end + 1), ' ');
        if (text.charAt(start) != '(' || choices.size() < 2 || after.isEmpty() || !NEED_A_WORD.contains(after.get(0))) {
            return false;
        }
        return choices.stream().map(String::strip).allMatch(Brackets::isAFullWord);
    }

    private static boolean isAFullWord(String choice) {
        return choice.length() > 2 && !choice.contains(".") && !Notation.isMark(choice) && !Forms.isArticle(choice);
    }

    /** Finds an object between two words, without which {@code sich in (A) verlieben} would be no phrase. */
    private static boolean holdsAnObject(String text, int start, int end) {
        String inside = text.substring(start + 1, end).replace("+", "").strip();
        boolean betweenWords =
                text.startsWith(" ", start - 1) && text.startsWith(" ", end + 1) && Notes.isLetterAt(text, end + 2);
        boolean caseOfAWord = text.startsWith("sich ", start - "sich ".length())
                || text.startsWith("etwas ", start - "etwas ".length());
        return betweenWords && !caseOfAWord && (CASES.contains(inside) || Notation.isObject(inside));
    }

    private static boolean belongsToTheWords(String text, int start, int end) {
        String inside = text.substring(start + 1, end);
        if (text.charAt(start) != '(' || !Notes.isLetterAt(inside, 0) || Notes.hasAnyOf(inside, " .,/(")) {
            return false;
        }
        if (start == 0 && text.startsWith(" ", end + 1)) {
            boolean opensASentence = Forms.hasACapital(inside) && Forms.isArticle(inside) && !CASES.contains(inside);
            return opensASentence || REFLEXIVES_AND_NEGATIONS.contains(inside);
        }
        if (POSSESSIVES.contains(inside)) {
            return text.startsWith(" ", end + 1) && Notes.isLetterAt(text, end + 2);
        }
        boolean joined = end + 1 < text.length() && "-'’".indexOf(text.charAt(end + 1)) >= 0;
        int next = joined ? end + 2 : end + 1;
        boolean withinAWord = Notes.isLetterAt(text, start - 1);
        return Notes.isLetterAt(text, next) && (withinAWord || !(Notation.isMark(inside) || Forms.isArticle(inside)));
    }

    /** Drops each pair of brackets that is unwanted. It is judged with its brackets. */
    static String without(String text, Predicate<String> unwanted) {
        StringBuilder rest = new StringBuilder();
        int at = 0;
        while (at < text.length()) {
            int end = endOf(text, at);
            if (end > at && unwanted.test(text.substring(at, end + 1))) {
                rest.setLength(rest.toString().stripTrailing().length());
            } else {
                rest.append(text, at, end + 1);
            }
            at = end + 1;
        }
        return rest.toString();
    }

    /** Lists the parts between any of some signs that are outside brackets, without the empty ones. */
    static List<String> split(String text, String signs) {
        List<String> parts = new ArrayList<>();
        int start = 0;
        for (int at = 0; at < text.length(); at = endOf(text, at) + 1) {
            if (signs.indexOf(text.charAt(at)) >= 0) {
                parts.add(text.substring(start, at).strip());
                start = at + 1;
            }
        }
        parts.add(text.substring(start).strip());
        parts.removeIf(String::isEmpty);
        return parts;
    }

    /** Finds the bracket that closes one at an index. Any other character ends where it starts. */
    private static int endOf(String text, int start) {
        int kind = OPENING.indexOf(text.charAt(start));
        if (kind < 0) {
            return start;
        }
        int depth = 0;
        int lastClosing = start;
        for (int at = start; at < text.length(); at++) {
            if (text.charAt(at) == OPENING.charAt(kind)) {
                depth++;
            } else if (text.charAt(at) == CLOSING.charAt(kind)) {
                depth--;
                lastClosing = at;
            }
            if (depth == 0) {
                break;
            }
        }
        return lastClosing;
    }
}

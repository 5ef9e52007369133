package terminalwordle.words.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import terminalwordle.base.Text;

/** Takes out of a clue what would give its answer away, and compares clues. */
@SuppressWarnings("NotAMessage")
public final class Clues {
    /** These letters and marks are hardly met outside phonetic script. */
    public static final String PHONETIC = "ˈˌːəɪʊʃʒɔɛɑɒɜʌŋʁɐ";

    /** Some languages spell with these, so they mark phonetic script only between its brackets. */
    private static final String ALSO_IN_WORDS = "æθð";

    private static final List<String> AFTER_A_HEADWORD = List.of(":", " :", " - ", " – ", " — ", " = ");
    private static final int STEM = 3;
    private static final String PLACEHOLDERS = " .…-–—[]";

    /** The patterns are compiled only for a deck that needs them. */
    private static final class Sounds {
        /** A respelling has a stressed syllable in capitals, as in {@code (kah-MEE-sah)}. */
        static final Pattern STRESS = Pattern.compile("\\p{Ll}-\\p{Lu}{2}|\\p{Lu}{2}-\\p{Ll}|[AEO]H");

        static final Pattern TRANSCRIPTIONS =
                Pattern.compile("(?:(?:BrE |NAmE |AmE |UK |US )?\\[[^\\]]*+][ ,;]*+){1,8}");

        static final Pattern VOWEL = Pattern.compile("(?i)[aeou]h|ee|oo");
    }

    private Clues() {}

    /** Makes one line of a clue, without the answer at the head of its lines, or its sound or its forms in brackets. */
    public static String withoutTheAnswer(String clue, String answer, int longest) {
        if (saysNothing(clue) || isTheAnswerInBrackets(clue, answer)) {
            return "";
        }
        boolean mayTell = Notes.hasAnyOf(clue, "([\n") || clue.regionMatches(true, 0, answer, 0, answer.length());
        if (!mayTell) {
            return CellLines.joined(clue, longest);
        }
        List<String> lines = new ArrayList<>();
        for (String line : CellLines.linesOf(clue)) {
            String rest = withoutBracketsThatTell(afterTheHeadword(line, answer), answer);
            if (rest.chars().anyMatch(Character::isLetterOrDigit)) {
                lines.add(rest);
            }
        }
        return lines.isEmpty() ? CellLines.joined(clue, longest) : CellLines.joined(lines, longest);
    }

    /** Tells whether a clue is a mere placeholder, such as a dash, or only how its entry sounds. An emoji says something. */
    public static boolean saysNothing(String clue) {
        if (clue.indexOf('[') >= 0 && Notes.hasAnyOf(clue, PHONETIC + ALSO_IN_WORDS)) {
            return Sounds.TRANSCRIPTIONS.matcher(clue).matches();
        }
        return !Notes.isLetterAt(clue, 0) && clue.chars().allMatch(sign -> PLACEHOLDERS.indexOf(sign) >= 0);
    }

    private static boolean isTheAnswerInBrackets(String clue, String answer) {
        return clue.startsWith("[") && clue.equalsIgnoreCase("[" + answer + "]");
    }

    private static String afterTheHeadword(String line, String answer) {
        if (line.regionMatches(true, 0, answer, 0, answer.length())) {
            for (String sign : AFTER_A_HEADWORD) {
                if (line.startsWith(sign, answer.length())) {
                    return line.substring(answer.length() + sign.length());
                }
            }
        }
        return line;
    }

    private static String withoutBracketsThatTell(String line, String answer) {
        String rest = Brackets.without(line, note -> isARespelling(note) || hasAFormOf(answer, note));
        if (rest.length() == line.length()) {
            return line.strip();
        }
        // Several respellings leave behind the signs that stood between them.
        int end = rest.length();
        while (end > 0 && " ,/".indexOf(rest.charAt(end - 1)) >= 0) {
            end--;
        }
        return rest.substring(0, end).strip();
    }

    private static boolean isARespelling(String note) {
        return !note.equals(note.toLowerCase(Locale.ROOT))
                && Sounds.STRESS.matcher(note).find()
                && Sounds.VOWEL.matcher(note).find();
    }

    /** Round brackets mostly explain, perhaps with a related word, so only square ones are searched for a stem. */
    private static boolean hasAFormOf(String answer, String note) {
        if (!note.startsWith("[")) {
            return false;
        }
        // A single word is more likely a label, so it must have more in common with the answer.
        int stem = note.indexOf(' ') > 0 ? STEM : STEM + 1;
        String forms = note.toLowerCase(Locale.ROOT);
        return Text.split(answer.toLowerCase(Locale.ROOT), ' ').stream()
                .anyMatch(word -> word.length() > STEM && forms.contains(word.substring(0, stem)));
    }

    /** Tells whether a clue has every sense of another, as it is written. "Look after" does not say "look". */
    public static boolean includes(String clue, String other) {
        return Brackets.split(clue, ",;").containsAll(Brackets.split(other, ",;"));
    }

    /** Tells whether two clues have a sense in common. A missing clue agrees with any. */
    public static boolean agree(String first, String second) {
        if (first.isEmpty() || second.isEmpty() || first.equalsIgnoreCase(second)) {
            return true;
        }
        List<String> senses = Notes.senses(first.toLowerCase(Locale.ROOT));
        return Notes.senses(second.toLowerCase(Locale.ROOT)).stream().anyMatch(senses::contains);
    }
}

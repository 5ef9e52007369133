package terminalwordle.words.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import terminalwordle.base.Lists;
import terminalwordle.base.Text;

/** Finds the notes in an entry: what stands in brackets, or follows a comma or a semicolon. Each text must be a {@link OneLine}. */
@SuppressWarnings("NotAMessage")
public final class Notes {
    /** A word, how it sounds, and then an explanation, as in {@code eme (EH-meh) like the m of map}. */
    private static final Pattern EXPLAINED = Pattern.compile("(\\p{L}+) (?:"
            + "\\((?:[a-z]*[aeiou]h|[a-z-]*[A-Z]{2,}-[\\p{L} -]+|[a-z-]+-[A-Z]{2,})\\) (?:\\p{Lu}|\\S+ \\S+ \\S)"
            + "|\\(\\p{L}+\\) (\\p{L}{1,2}) (?:as )?in \\S*\\2)");

    private static final Pattern IN_BRACKETS = Pattern.compile("\\([^)]*\\)|\\[[^\\]]*]|\\{[^}]*}");

    /** Each form has its label, as in {@code joueur (m) joueuse (f)}. */
    private static final Pattern TWO_GENDERS = Pattern.compile("([^(]++)\\(m\\.?\\) [^ (]++ \\([mf]\\.?\\)");

    private static final String KIND_OF_WORD =
            "(?:(?:pro)?noun|(?:ad)?verb|adjective|preposition|conjunction|determiner|interjection)";

    /** A sign leads on to a related word, bars hold a verb's forms, stars start a footnote, and a colon may add a label. */
    private static final Pattern ASIDE = Pattern.compile(
            "(?<=\\p{L})(?: (?:!?=|[≠→↔]|<?[-=]>) | \\|[^|,]++,[^|]++\\|| ?\\*{2,}+\\p{L}|: " + KIND_OF_WORD + "$).*");

    /** A pronunciation closes an entry, as in {@code kettle /ˈketl/}. */
    private static final Pattern PRONUNCIATION = Pattern.compile(" /[^/ ][^/]*/$");

    /** The last of a verb's forms starts with one of these, as in {@code laufen, lief, ist gelaufen}. */
    private static final Set<String> AUXILIARIES = Notation.setOf("hat ist haben sein hat/ist ist/hat has heeft");

    private static final Set<String> PERSONS = Notation.setOf("du er es er/sie er/sie/es");

    private static final Set<String> ENDS_OF_A_LIST = Notation.setOf("etc. usw.");

    private static final int SHORTEST_CLAUSE = 3;

    private Notes() {}

    /** Takes the notes out of a card's entry. What follows a comma is one only if it is plainly grammar. */
    public static String outOfACard(String entry) {
        if (!hasAnyOf(entry, ",;:([{/=≠→↔>|*")) {
            return entry;
        }
        if (entry.contains(") ")) {
            Matcher explained = EXPLAINED.matcher(entry);
            if (explained.lookingAt()) {
                return explained.group(1);
            }
        }
        Matcher genders = TWO_GENDERS.matcher(entry);
        String firstForm = entry;
        if (genders.lookingAt()) {
            firstForm = genders.group(1);
        } else if (entry.contains("] ")) {
            firstForm = beforeADefinition(entry);
        }
        String text = beforeASemicolon(firstForm);
        text = ASIDE.matcher(text).replaceFirst("");
        if (text.endsWith("/")) {
            text = PRONUNCIATION.matcher(text).replaceFirst("");
        }
        List<String> parts = Brackets.split(text, ",");
        if (parts.size() == 1 || (parts.size() > 1 && goesOnWithGrammar(parts))) {
            return parts.get(0);
        }
        // The last of several nouns may have its plural's ending, as in "der Koch, die Köchin, -nen".
        if (parts.size() > 2 && startsWithAnEnding(Lists.last(parts))) {
            return text.substring(0, text.lastIndexOf(Lists.last(parts))).replaceFirst("[ ,]++$", "");
        }
        return text;
    }

    /** A cell may hold a dictionary's whole line, as in {@code kettle [ˈketl] n: a pot}. */
    private static String beforeADefinition(String entry) {
        int end = entry.indexOf("] ");
        List<String> rest = Text.split(entry.substring(end + 1), ' ');
        if (rest.isEmpty()) {
            return entry;
        }
        // The label may be written as "n:", "n." or "(n)".
        String label = rest.get(0).replaceAll("^\\(|[:.,/)].*", "");
        if (Notation.isLabel(label) || Notation.isLabel(label + ".")) {
            return entry.substring(0, end + 1);
        }
        return entry;
    }

    private static boolean goesOnWithGrammar(List<String> parts) {
        String second = parts.get(1);
        if (startsWithAnEnding(second) || Notation.isLabel(second) || endsInThePerfect(parts)) {
            return true;
        }
        List<String> headword = Forms.wordsOf(Notation.without(parts.get(0)));
        if (headword.size() != 1) {
            return false;
        }
        List<String> last = Text.split(Lists.last(parts), ' ');
        boolean labelled = Notation.isLabel(last.get(0)) || Notation.isLabel(Lists.last(last));
        boolean declension = parts.size() > 2
                && last.size() == 1
                && Character.isDigit(last.get(0).charAt(0));
        boolean verb = last.size() > 1 && AUXILIARIES.contains(last.get(0)) && !Forms.hasACapital(parts.get(0));
        boolean ending = Forms.isEndingOf(headword.get(0), second) || Forms.isArticle(second);
        return labelled || declension || verb || ending || isAPersonOf(headword.get(0), second);
    }

    private static boolean startsWithAnEnding(String part) {
        return Forms.isMarkedEnding(Text.before(Text.before(part, ' '), '/'));
    }

    /** A verb of several words is known by its full set of forms, since a sentence too may go on with "ist". */
    private static boolean endsInThePerfect(List<String> parts) {
        String last = Lists.last(parts);
        return parts.size() > 2
                && AUXILIARIES.contains(Text.before(last, ' '))
                && parts.get(0).endsWith("n")
                && !isClosed(last);
    }

    /** A German verb may be listed with its second or third person, as in {@code lesen, er liest}. */
    private static boolean isAPersonOf(String verb, String form) {
        boolean infinitive = Slashes.endsLikeAGermanVerb(verb) || verb.equals("sein") || verb.equals("tun");
        List<String> words = Text.split(form, ' ');
        return infinitive && words.size() > 1 && PERSONS.contains(words.get(0)) && !isClosed(form);
    }

    /** A semicolon starts another sense, unless it stands within a sentence. */
    private static String beforeASemicolon(String entry) {
        String text = withSingleSpaces(Brackets.withoutNotes(entry)).replace(" ,", ",");
        List<String> parts = Brackets.split(text, ";");
        if (parts.size() != 2) {
            return Text.before(text, ';').strip();
        }
        boolean clause = Text.split(parts.get(0), ' ').size() >= SHORTEST_CLAUSE && !isClosed(parts.get(0));
        return clause && isClosed(text) && !Forms.hasACapital(parts.get(1)) ? text : parts.get(0);
    }

    /** Tells whether a text ends as a sentence does, and not with an abbreviation or a gap. */
    static boolean isClosed(String text) {
        String last = text.substring(text.lastIndexOf(' ') + 1);
        boolean fullStop = last.endsWith(".") && !last.endsWith("..") && !Notation.isMark(last);
        return (fullStop && !ENDS_OF_A_LIST.contains(last)) || last.endsWith("?") || last.endsWith("!");
    }

    private static String withSingleSpaces(String text) {
        return String.join(" ", Text.split(text, ' '));
    }

    /** Lists what a text offers between its semicolons, commas, slashes and numbers, but for endings and labels. */
    public static List<String> senses(String text) {
        List<String> senses = new ArrayList<>();
        for (String part : Text.split(Brackets.withoutNotes(text).replaceAll("\\d[.)]", ";"), ';')) {
            boolean sentence = part.indexOf(',') >= 0 && isClosed(part.strip());
            for (String choice : Text.split(sentence ? part : part.replace(',', '/'), '/')) {
                String sense = withSingleSpaces(choice);
                if (!sense.isEmpty() && !sense.startsWith("-") && !Notation.isMark(sense) && !Forms.isEnding(sense)) {
                    senses.add(Notation.without(sense));
                }
            }
        }
        return senses;
    }

    /** Drops every bracket, and all that follows a comma or a semicolon. A seed's word in Hangman depends on this rule. */
    public static String without(String entry) {
        if (!hasAnyOf(entry, ",;([{")) {
            return entry;
        }
        String text = withoutBrackets(entry);
        return withSingleSpaces(Text.before(text.replace(';', ','), ','));
    }

    public static String withoutBrackets(String text) {
        return IN_BRACKETS.matcher(text).replaceAll("");
    }

    /**
     * Gives the first of a clue's meanings without its notes. They may be numbered, as in {@code 1. bank 2. bench}. Commas
     * part them too, unless the clue is a sentence or the entry has a comma of its own.
     */
    public static String firstSense(String clue, String entry) {
        String sense = clue;
        if (clue.startsWith("1.") || clue.startsWith("1)")) {
            int second = clue.indexOf(" 2" + clue.charAt(1));
            sense = clue.substring(2, second < 0 ? clue.length() : second);
        }
        String text = beforeASemicolon(sense);
        return isClosed(text) || entry.contains(",") ? text : Text.before(text, ',');
    }

    /** There is no letter before the start of a text, or beyond its end. */
    public static boolean isLetterAt(String text, int index) {
        return index >= 0 && index < text.length() && Character.isLetter(text.codePointAt(index));
    }

    /** Most of a text is small letters, which are passed over without a search. */
    public static boolean hasAnyOf(String text, String signs) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if ((c < 'a' || c > 'z') && signs.indexOf(c) >= 0) {
                return true;
            }
        }
        return false;
    }
}

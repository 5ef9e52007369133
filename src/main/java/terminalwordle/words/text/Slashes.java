package terminalwordle.words.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import terminalwordle.base.Lists;
import terminalwordle.base.Text;

/** Reads the slashes, bars and stars within a word, as in {@code el/la guía}, {@code fort/e en maths} or {@code an|kommen}. */
@SuppressWarnings("NotAMessage")
final class Slashes {
    /** With its slash, each of these is a word in its own right. */
    private static final Set<String> WHOLE = Notation.setOf("and/or either/or et/ou und/oder on/off");

    /** German lists also part a verb from its prefix with a slash, as in {@code auf/stehen}. */
    private static final Set<String> PREFIXES = Notation.setOf(
            "ab an auf aus bei dar durch ein fern fest fort her heraus"
                    + " herein herum herunter hin hinaus hinein hinzu kennen los mit nach statt teil um vor vorbei wahr weg weiter zu zurück zusammen");

    /** These end as a verb does, but are set against a prefix as another choice. */
    private static final Set<String> NO_VERBS =
            Notation.setOf("gegen neben zwischen wegen oben unten hinten offen einen geschlossen");

    private static final Set<String> ENDINGS_THAT_ARE_WORDS = Notation.setOf("a o as os es se sa te ne le na en er");

    private static final int SHORTEST_VERB = 5;

    private Slashes() {}

    /** A backslash may lead on to a plural, as in {@code voz\\voces}. Any other may stand for an accent, and is left to be refused. */
    static String withSlashBeforeAForm(String entry) {
        int backslash = entry.indexOf('\\');
        if (backslash < 0) {
            return entry;
        }
        String word = entry.substring(entry.lastIndexOf(' ', backslash) + 1, backslash);
        String form = entry.substring(backslash + 1);
        boolean isAForm = form.length() > 2 && (isAFormOf(word, form) || form.equals(word.replaceFirst("z$", "ces")));
        return isAForm ? entry.replace('\\', '/') : entry;
    }

    /** Joins a verb to its prefix, and drops a star that marks a word as irregular. Any other bar becomes a slash. */
    static String withWordsJoined(String written) {
        String entry = withoutASpaceAfterAPrefix(written);
        StringBuilder text = new StringBuilder();
        for (int at = 0; at < entry.length(); at++) {
            char c = entry.charAt(at);
            boolean betweenLetters = Notes.isLetterAt(entry, at - 1) && Notes.isLetterAt(entry, at + 1);
            if (c == '|' || c == '/') {
                String left = text.substring(Math.max(text.lastIndexOf(" "), text.lastIndexOf("/")) + 1);
                String right = lettersAt(entry, at + 1);
                boolean oneWord = betweenLetters && (partsAVerb(left, right) || (c == '|' && areOneWord(left, right)));
                text.append(oneWord ? "" : "/");
            } else if (c == '*' && betweenLetters && entry.startsWith("in", at + 1)) {
                // German writes Lehrer*in as it does Lehrer/in.
                text.append('/');
            } else if (c != '*' || betweenLetters) {
                text.append(c);
            }
        }
        return text.toString();
    }

    private static String withoutASpaceAfterAPrefix(String entry) {
        int slash = entry.indexOf("/ ");
        if (slash < 0) {
            return entry;
        }
        String prefix = entry.substring(entry.lastIndexOf(' ', slash) + 1, slash);
        if (!partsAVerb(prefix, lettersAt(entry, slash + "/ ".length()))) {
            return entry;
        }
        return entry.substring(0, slash + 1) + entry.substring(slash + "/ ".length());
    }

    private static String lettersAt(String text, int start) {
        int end = start;
        while (Notes.isLetterAt(text, end)) {
            end++;
        }
        return text.substring(start, end);
    }

    private static boolean partsAVerb(String left, String right) {
        return PREFIXES.contains(left.toLowerCase(Locale.ROOT))
                && endsLikeAGermanVerb(right)
                && !NO_VERBS.contains(right)
                && !PREFIXES.contains(right);
    }

    static boolean endsLikeAGermanVerb(String word) {
        boolean ending = word.endsWith("en") || word.endsWith("ern") || word.endsWith("eln");
        return ending && word.length() >= SHORTEST_VERB && !Forms.hasACapital(word);
    }

    /** Tells whether a bar stands within a German verb or noun, as in {@code weh|tun}, and not as in {@code in|on}. */
    private static boolean areOneWord(String left, String right) {
        return right.length() > 2 && !Forms.hasACapital(right) && (right.endsWith("n") || Forms.hasACapital(left));
    }

    /** Tells whether a text is one term, as {@code km/h}, {@code c/o} and {@code TCP/IP} are. */
    static boolean isOneTerm(String text) {
        if (text.contains(" ")) {
            return false;
        }
        return WHOLE.contains(text.toLowerCase(Locale.ROOT))
                || text.chars().noneMatch(Character::isLowerCase)
                || Text.split(text, '/').stream().anyMatch(part -> part.length() == 1);
    }

    /** Takes the first of each word's forms. A choice between different words stays. */
    static String withFirstForms(String entry) {
        List<String> words = new ArrayList<>();
        List<String> written = withFormsClosedUp(entry);
        for (String word : written) {
            int end = word.length();
            while (end > 0 && ".,?!".indexOf(word.charAt(end - 1)) >= 0) {
                end--;
            }
            List<String> choices = Text.split(word.substring(0, end), '/');
            boolean closing = end < word.length()
                    || written.stream().skip(words.size() + 1L).allMatch(Notation::isMark);
            boolean forms = areForms(choices) && (closing || !mayStartAPhrase(choices));
            words.add(forms ? choices.get(0) + word.substring(end) : word);
        }
        return String.join(" ", words);
    }

    /** Lists the words of an entry, of which {@code un / une} and {@code sb / sth} are one each. */
    private static List<String> withFormsClosedUp(String entry) {
        List<String> words = Text.split(entry, ' ');
        for (int at = words.size() - 2; at > 0; at--) {
            if (words.get(at).equals("/") && at + 1 < words.size()) {
                List<String> pair = List.of(words.get(at - 1), words.get(at + 1));
                if ((areForms(pair) && !mayStartAPhrase(pair)) || pair.stream().allMatch(Notation::isMark)) {
                    words.subList(at, at + 2).clear();
                    words.set(at - 1, String.join("/", pair));
                }
            }
        }
        return words;
    }

    private static boolean areForms(List<String> choices) {
        if (choices.size() < 2) {
            return false;
        }
        String first = choices.get(0);
        List<String> others = choices.subList(1, choices.size());
        // Beside a slash, "to" is a preposition.
        boolean articles = choices.stream().allMatch(Forms::isArticle) && !choices.contains("to");
        return articles || others.stream().allMatch(other -> isAFormOf(first, other));
    }

    /** Before further words, what looks like a form may start another choice, as in {@code se lever/se coucher}. */
    private static boolean mayStartAPhrase(List<String> choices) {
        String first = choices.get(0);
        String last = Lists.last(choices);
        if (Forms.isArticle(first) || Forms.isElisionOf(first, last) || (first.endsWith("o") && last.equals("a"))) {
            return false;
        }
        return ENDINGS_THAT_ARE_WORDS.contains(last) || !Forms.isEndingOf(first, last);
    }

    private static boolean isAFormOf(String word, String other) {
        boolean asAStem = other.equals(word + "-");
        return asAStem
                || Forms.isEndingOf(word, other)
                || Forms.isElisionOf(word, other)
                || Forms.shareTheirStems(word, other);
    }
}

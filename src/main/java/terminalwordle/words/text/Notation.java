package terminalwordle.words.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import terminalwordle.base.Lists;
import terminalwordle.base.Text;

/**
 * Takes the shorthand of word lists out of an entry, as in {@code aider qn}, {@code la nube f.}, {@code warten auf +A} or
 * {@code an|kommen}. A mark counts only in the letter case in which lists write it, and no ordinary word is one.
 */
@SuppressWarnings("NotAMessage")
public final class Notation {
    /** These stand for a verb's object, with a full stop or without. At the start of an entry they would be its subject. */
    private static final Set<String> OBJECTS =
            setOf("sb sth smb smth sbd sthg s.o s.b s.th s.t qn qc qch qqn qqch qqc qq qq'un qqun q.ch algn alg");

    /** These stand for an object or its case, and may come before their verb. */
    private static final Set<String> LEADING_OBJECTS =
            setOf("jd jdn jdm jmd jmdn jmdm jn jm jem jnm j-n j-m j-d etw Jdn Jdm Jmdn Jmdm Etw Akk Dat ~");

    /** These give a word's gender, number or kind after it, with a full stop or without. */
    private static final Set<String> LABELS =
            setOf("m f n nt mf pl sg Pl Sg mpl fpl npl m.pl f.pl n.pl nm nf nmf nmpl nfpl"
                    + " n.m n.f s.m s.f adj Adj adv Adv vt vtr v.t v.i v.tr v.intr");

    /** Without its full stop, each of these could be a word. */
    private static final Set<String> DOTTED_LABELS = setOf(
            "v. vb. masc. fem. fém. neut. inv. invar. irr. irreg. unr. refl. prep."
                    + " prép. Präp. conj. Konj. pron. interj. fam. ugs. coll. colloq. infml. inf. Inf. subj. subst. Gen. Abl. phr.");

    /** After one of these, a letter or an ending is what the entry is about, as in {@code nouns in -tion}. */
    private static final Set<String> BEFORE_A_NAME =
            setOf("letter letra lettre Buchstabe in on en auf with mit con avec");

    /** After a plus, a word that starts like one of these names what may stand there. */
    private static final Set<String> KINDS_OF_WORD =
            setOf("inf noun nom sust subst verb subj adj adv gerund gérond indic"
                    + " partic dat akk acc gen pres prés pret past cond clause obj ing person vfin -");

    /** Within a phrase, these stand for any adjective. */
    private static final Set<String> ADJECTIVE = setOf("adj adj. Adj Adj.");

    private static final String PICTURES = " ?[\\p{So}\\p{Sk}\\uFE0F&&[^°´`^¨]]+";
    private static final char FIRST_PICTURE = '™';
    private static final String GAP = "...";

    private Notation() {}

    static Set<String> setOf(String words) {
        return Set.copyOf(Text.split(words, ' '));
    }

    /** The entry must have lost its {@link Notes}. One that is nothing but notation is left as it is. */
    public static String without(String entry) {
        boolean hasSigns = Notes.hasAnyOf(entry, "/|+*");
        if (!hasSigns && entry.indexOf(' ') < 0) {
            return entry;
        }
        String text = hasSigns ? Slashes.withFirstForms(withoutPluses(Slashes.withWordsJoined(entry))) : entry;
        List<String> words = Text.split(text, ' ');
        while (words.size() > 1 && endsInAMark(words)) {
            words.remove(words.size() - 1);
        }
        while (words.size() > 1 && startsWithAMark(words)) {
            words.remove(0);
        }
        if (areAllMarks(words)) {
            return entry;
        }
        return String.join(" ", Forms.withTheArticleInFull(withGapsForObjects(words)));
    }

    /** This is asked of each of a deck's thousands of entries, so it makes no stream. */
    private static boolean areAllMarks(List<String> words) {
        for (String word : words) {
            if (!isMark(word)) {
                return false;
            }
        }
        return true;
    }

    /** A phrase book leaves a gap with a line, as in {@code me llamo ____.} */
    static String withDotsForGaps(String entry) {
        if (!entry.contains("__")) {
            return entry;
        }
        return entry.replaceAll("__+(?: ?\\.)?", GAP);
    }

    /** An emoji, a flag or a trade mark's sign may stand beside a word. */
    static String withoutPictures(String entry) {
        for (int at = 0; at < entry.length(); at++) {
            if (entry.charAt(at) == '®' || entry.charAt(at) >= FIRST_PICTURE) {
                return entry.replaceAll(PICTURES, "").strip();
            }
        }
        return entry;
    }

    /** Where a space parts a file's columns, a single underscore stands for one within a cell. */
    static String withSpacesForUnderscores(String text) {
        if (text.indexOf('_') < 0 || text.indexOf(' ') >= 0) {
            return text;
        }
        return text.replaceAll("(?<=[^_])_(?=[^_])", " ");
    }

    /** Gives the words of a pattern such as {@code tan + adjetivo + como}, with a gap where one is left open. */
    private static String withoutPluses(String entry) {
        // What stood after this plus was in brackets, and has gone with the notes.
        if (entry.endsWith(" +")) {
            return withoutPluses(entry.substring(0, entry.length() - " +".length()));
        }
        List<String> parts = Text.split(entry, '+');
        if (parts.stream().skip(1).noneMatch(Notation::namesAKindOfWord)) {
            return entry;
        }
        StringBuilder words = new StringBuilder(parts.get(0));
        String joint = " ";
        for (String part : parts.subList(1, parts.size())) {
            if (namesAKindOfWord(part)) {
                joint = " " + GAP + " ";
            } else if (part.strip().contains(" ")) {
                return entry;
            } else {
                words.append(joint).append(part);
                joint = " ";
            }
        }
        return words.toString();
    }

    static boolean namesAKindOfWord(String part) {
        List<String> names = Text.split(part.replace('/', ' '), ' ');
        return !names.isEmpty() && names.stream().allMatch(Notation::isAKindOfWord);
    }

    private static boolean isAKindOfWord(String name) {
        boolean initial = withoutFullStop(name).length() == 1 && Forms.hasACapital(name);
        String small = name.toLowerCase(Locale.ROOT);
        return initial || isMark(name) || KINDS_OF_WORD.stream().anyMatch(small::startsWith);
    }

    /** Without a gap, {@code auf jdn. warten} would be "auf warten". An object that is one of several choices stays. */
    private static List<String> withGapsForObjects(List<String> words) {
        List<String> played = new ArrayList<>(words.subList(0, 1));
        for (int index = 1; index < words.size(); index++) {
            String before = Lists.last(played);
            boolean wordFollows =
                    index + 1 < words.size() && !words.get(index + 1).startsWith("/");
            boolean open = isObject(words.get(index)) || ADJECTIVE.contains(words.get(index));
            if (!open || !wordFollows || Notes.hasAnyOf(before, ",/+")) {
                played.add(words.get(index));
            } else if (!before.equals(GAP)) {
                played.add(GAP);
            }
        }
        return played;
    }

    private static boolean endsInAMark(List<String> words) {
        String last = Lists.last(words);
        String before = words.get(words.size() - 2);
        boolean label = (isLabel(last) || Forms.isMarkedEnding(last)) && !BEFORE_A_NAME.contains(before);
        return (label || isObject(last)) && !before.endsWith("/");
    }

    /** The n. of {@code n. harbour} is a label, but not that of {@code n. Chr.} */
    private static boolean startsWithAMark(List<String> words) {
        String first = words.get(0);
        String next = words.get(1);
        boolean label = first.endsWith(".") && isLabel(first) && !next.endsWith(".") && !first.equals("Gen.");
        // Unless a German infinitive follows, the mark is the subject, as in "etw. gefällt mir".
        boolean object = isAllOf(first, LEADING_OBJECTS::contains)
                && !next.equals("ist")
                && words.stream().skip(1).anyMatch(word -> word.endsWith("n"));
        return (label || object) && !next.startsWith("/");
    }

    static boolean isMark(String word) {
        return isObject(word) || isLabel(word);
    }

    static boolean isObject(String word) {
        return isAllOf(word, mark -> OBJECTS.contains(mark) || LEADING_OBJECTS.contains(mark));
    }

    static boolean isLabel(String word) {
        return isAllOf(word, LABELS::contains) || DOTTED_LABELS.contains(word);
    }

    /** A word may offer several marks, as {@code jdn./etw.} does. */
    private static boolean isAllOf(String word, Predicate<String> isAMark) {
        if (word.indexOf('/') <= 0) {
            return isAMark.test(withoutFullStop(word));
        }
        return Text.split(word, '/').stream().map(Notation::withoutFullStop).allMatch(isAMark);
    }

    private static String withoutFullStop(String word) {
        return word.endsWith(".") ? word.substring(0, word.length() - 1) : word;
    }
}

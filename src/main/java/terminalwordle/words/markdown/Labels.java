package terminalwordle.words.markdown;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import terminalwordle.base.Text;
import terminalwordle.words.cells.HeadingRole;
import terminalwordle.words.cells.Headings;
import terminalwordle.words.cells.LanguageNames;

/** Knows the words, such as {@code Meaning:} or {@code Example:}, that say what a line is and are no entries themselves. */
final class Labels {
    /** A line below a word is taken for its meaning in this order, and an aside never is. */
    enum Label {
        MEANING,
        NONE,
        UNKNOWN,
        ASIDE
    }

    @SuppressWarnings("NotAMessage")
    private static final Set<String> GRAMMAR = Set.copyOf(Text.split(
            "n v m f nm nf pl adj adv prep conj pron masc fem sing plur noun verb adjective adverb preposition conjunction"
                    + " pronoun phrasal masculine feminine neuter plural singular irregular regular",
            ' '));

    /** A word that no list here has is a label if it starts a line below this many others, and a third of all. */
    private static final int OFTEN = 3;

    /** The notes on one word may have this many short pairs, such as its forms. */
    static final int MOST_PAIRS_OF_A_WORD = 8;

    /** This counts, for each word, the blocks below which it starts a line. */
    private final Map<String, Integer> uses = new HashMap<>();

    private final long parents;

    Labels(List<Block> blocks) {
        // In a chapter's long list, "comment" or "example" is one more word to learn.
        for (Block parent : blocks.stream().filter(block -> !isALongList(block)).toList()) {
            parent.children().stream()
                    .filter(line -> !isAChapter(line))
                    .map(Labels::keyOf)
                    .distinct()
                    .forEach(key -> uses.merge(key, 1, Integer::sum));
        }
        parents = blocks.stream().filter(block -> !block.children().isEmpty()).count();
    }

    private static boolean isALongList(Block parent) {
        long different = parent.children().stream()
                .filter(Block::isSurelyAPair)
                .map(Labels::keyOf)
                .distinct()
                .count();
        return different > MOST_PAIRS_OF_A_WORD;
    }

    private static boolean isAChapter(Block line) {
        return line.kind() == Block.Kind.HEADING
                && line.children().stream().filter(Block::isSurelyAPair).count() > 1;
    }

    static boolean isGrammar(String text) {
        List<String> words = Headings.wordsOf(text);
        return !words.isEmpty() && GRAMMAR.containsAll(words);
    }

    private static String keyOf(Block line) {
        return String.join(" ", Headings.wordsOf(line.pair().map(Pair::left).orElse(line.text())));
    }

    /** A usual label may be a word to learn as well, so it counts only where it recurs. */
    boolean starts(Block line) {
        String key = keyOf(line);
        if (key.isEmpty() || (line.pair().isEmpty() && line.children().isEmpty())) {
            return false;
        }
        long count = uses.getOrDefault(key, 0);
        if (isGrammar(key)
                || Headings.roleOf(key).isPresent()
                || LanguageNames.codeOf(key).isPresent()) {
            return count > 1;
        }
        return count >= OFTEN && OFTEN * count >= parents;
    }

    /** Tells what a line is, given that it stands below a word. */
    Label of(Block line) {
        String key = keyOf(line);
        Optional<HeadingRole> role = Headings.roleOf(key);
        boolean beforeAColon =
                line.pair().filter(pair -> pair.cut() == Pair.Cut.COLON).isPresent();
        boolean plainlyALabel = beforeAColon
                && role.isPresent()
                && Character.isUpperCase(line.text().charAt(0));
        if (!starts(line) && !plainlyALabel) {
            return Label.NONE;
        }
        boolean namesALanguage = role.isEmpty() && LanguageNames.codeOf(key).isPresent();
        if (Headings.namesExplanations(key) || namesALanguage) {
            return Label.MEANING;
        }
        return role.isPresent() ? Label.ASIDE : Label.UNKNOWN;
    }
}

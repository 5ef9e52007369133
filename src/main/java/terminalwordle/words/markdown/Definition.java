package terminalwordle.words.markdown;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import terminalwordle.words.cells.Cells;
import terminalwordle.words.markdown.Block.Kind;
import terminalwordle.words.markdown.Labels.Label;

/**
 * The meaning that a heading or another line has below it.
 *
 * @param lines are those that it was taken from
 * @param stated is true where the page says that this is a meaning, by a label or as a definition list does
 */
record Definition(String entry, String meaning, List<Block> lines, boolean stated) {
    /** A line with more short lines than this below it is a topic above its words. */
    private static final int MOST_SENSES = 3;

    private static final int MOST_WORDS_OF_A_TERM = 3;

    /** There is none for a topic, which stands above cards, nor for prose. */
    static Optional<Definition> of(Block head, Labels labels) {
        if (head.children().isEmpty() && head.kind() != Kind.HEADING) {
            return Optional.empty();
        }
        String entry = Cells.trimmed(head.text(), ":");
        boolean mayBeAWord = Pair.isShort(entry) && Cells.countWords(entry) > 0 && !labels.starts(head);
        List<Block> lines = head.children().stream()
                .filter(line -> labels.of(line) != Label.ASIDE && saysSomething(textOf(line, labels), entry))
                .sorted(Comparator.comparing((Block line) -> Cells.isRemark(line.text()))
                        .thenComparing(line -> orderOf(line, labels)))
                .toList();
        boolean stated = !lines.isEmpty()
                && (lines.get(0).kind() == Kind.DEFINITION || labels.of(lines.get(0)) == Label.MEANING);
        if (isATopic(head, labels, stated)) {
            return Optional.empty();
        }
        if (head.isSurelyAPair() && !(stated && head.kind() == Kind.HEADING)) {
            return head.pair()
                    .filter(pair -> head.kind() == Kind.HEADING)
                    .map(pair -> new Definition(pair.left(), pair.right(), List.of(), false));
        }
        if (lines.isEmpty() || !mayBeAWord) {
            return Optional.empty();
        }
        List<Block> senses = sensesIn(lines, labels);
        String meaning = senses.stream().map(line -> textOf(line, labels)).collect(Collectors.joining("; "));
        String word = head.isSurelyAPair() ? head.pair().orElseThrow().left() : entry;
        return Optional.of(new Definition(word, meaning, senses, stated));
    }

    /** What follows a part of speech is as good a meaning as a line with no label. */
    private static Label orderOf(Block line, Labels labels) {
        boolean afterGrammar =
                line.pair().filter(pair -> Labels.isGrammar(pair.left())).isPresent();
        return afterGrammar ? Label.NONE : labels.of(line);
    }

    /** A label's text is on its own line, or else on the next. */
    private static String textOf(Block line, Labels labels) {
        if (labels.of(line) == Label.NONE) {
            return line.text();
        }
        return line.pair()
                .map(Pair::right)
                .orElseGet(() -> line.children().get(0).text());
    }

    private static boolean saysSomething(String text, String entry) {
        boolean pronunciation = text.matches("/[^/]++/|\\[[^\\]]++]");
        boolean reference = text.startsWith("#") || text.contains("://");
        return Cells.countWords(text) > 0
                && !pronunciation
                && !reference
                && !Labels.isGrammar(text)
                && !text.equals(entry);
    }

    private static boolean standsAboveManyCards(Block head, Labels labels) {
        long cards = head.andBelow()
                .filter(line -> line.kind() == Kind.ITEM && line.isSurelyAPair())
                .filter(line -> labels.of(line) == Label.NONE && startsWithATerm(line))
                .limit(Labels.MOST_PAIRS_OF_A_WORD + 1L)
                .count();
        return cards > Labels.MOST_PAIRS_OF_A_WORD;
    }

    private static boolean isATopic(Block head, Labels labels, boolean meaningIsStated) {
        if (meaningIsStated) {
            // A word to learn may look like a label, as the French "de" does, and is no meaning of its whole chapter.
            return standsAboveManyCards(head, labels);
        }
        List<Block> lines = head.children().stream()
                .filter(line -> labels.of(line) == Label.NONE)
                .toList();
        if (lines.stream().anyMatch(line -> line.kind() == Kind.TABLE || line.kind() == Kind.HEADING)) {
            return true;
        }
        List<Block> terms = lines.stream().filter(Definition::startsWithATerm).toList();
        long pairs = terms.stream().filter(line -> line.pair().isPresent()).count();
        // A meaning may have a dash or a colon in it, so a single such paragraph is no card.
        List<Block> sure = lines.stream().filter(Block::isSurelyAPair).toList();
        boolean byChance = sure.size() == 1 && sure.get(0).kind() == Kind.PARAGRAPH;
        boolean startsWithACard = !lines.isEmpty() && isACardItself(lines.get(0)) && !byChance;
        return startsWithACard || pairs > 1 || terms.size() > MOST_SENSES;
    }

    private static boolean isACardItself(Block line) {
        if (line.kind() == Kind.QUOTE || line.startsWithALink()) {
            return line.startsWithALink();
        }
        if (line.isSurelyAPair()) {
            return !Labels.isGrammar(line.pair().orElseThrow().left());
        }
        return line.text().endsWith(":")
                || (startsWithATerm(line) && !line.children().isEmpty());
    }

    private static boolean startsWithATerm(Block line) {
        String start = line.pair().map(Pair::left).orElse(line.text());
        int words = Cells.countWords(start);
        return words > 0
                && words <= MOST_WORDS_OF_A_TERM
                && !Page.endsASentence(start)
                && !Cells.isRemark(start)
                && !Labels.isGrammar(start);
    }

    /** Several items, quotes or definitions in a row are senses, but a second paragraph is something else. */
    private static List<Block> sensesIn(List<Block> lines, Labels labels) {
        Block first = lines.get(0);
        if (first.kind() == Kind.PARAGRAPH || labels.of(first) != Label.NONE) {
            return List.of(first);
        }
        return lines.stream()
                .takeWhile(line -> line.kind() == first.kind() && labels.of(line) == Label.NONE)
                .limit(MOST_SENSES)
                .toList();
    }
}

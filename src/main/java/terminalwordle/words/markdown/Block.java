package terminalwordle.words.markdown;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import terminalwordle.base.Text;
import terminalwordle.words.cells.Cells;
import terminalwordle.words.text.Markup;

/** One line of a page, with the lines that belong to it: those below a heading, or those indented under an item. */
final class Block {
    enum Kind {
        HEADING,
        ITEM,
        PARAGRAPH,
        QUOTE,
        DEFINITION,
        /** This only marks the place of a table, whose rows are kept apart. */
        TABLE
    }

    /** A task's box or a little picture may stand before a word. */
    private static final Pattern ORNAMENT = Pattern.compile("^(?:\\[[ xX]]\\s|[\\p{So}\\uFE0F\\u200D\\u200B\\s]++)++");

    private static final Pattern WIKI_LINK = Pattern.compile("\\[\\[(?:[^\\[\\]|]*+\\|)?([^\\[\\]]++)]]");

    /** A link in bold is rather a word that leads to its dictionary entry. */
    private static final Pattern LINK_AT_THE_START = Pattern.compile("[^\\p{L}\\[]*+\\[(?!\\*\\*)[^\\]]*+]\\(");

    private final Kind kind;
    private final int depth;
    private final String text;
    private final boolean linked;
    private final Optional<Pair> pair;
    private final List<Block> children = new ArrayList<>();

    /**
     * Reads a line from which its bullet or other mark has been taken.
     *
     * @param depth is a heading's level, or how far any other line is indented
     */
    Block(Kind kind, int depth, String written) {
        this.kind = kind;
        this.depth = depth;
        String marked = ORNAMENT.matcher(Cells.cutShort(written)).replaceFirst("");
        text = plain(marked);
        linked = LINK_AT_THE_START.matcher(marked).lookingAt();
        pair = Pair.in(text, marked);
    }

    /** Gives what a reader of the page would see of a line. */
    static String plain(String marked) {
        String unlinked = marked.contains("[[") ? WIKI_LINK.matcher(marked).replaceAll("$1") : marked;
        return Text.strip(Cells.withoutMarkup(Markup.withoutMarkdown(unlinked)).replace('\n', ' '));
    }

    Kind kind() {
        return kind;
    }

    int depth() {
        return depth;
    }

    String text() {
        return text;
    }

    boolean startsWithALink() {
        return linked;
    }

    Optional<Pair> pair() {
        return pair;
    }

    /** Tells whether the line is cut by more than a bracket, which may as well hold a note. */
    boolean isSurelyAPair() {
        return pair.filter(found -> found.cut() != Pair.Cut.BRACKET).isPresent();
    }

    /** Lines of one rank, such as all headings of one level, tend to be used for one thing. */
    String rank() {
        return kind + " " + depth;
    }

    List<Block> children() {
        return children;
    }

    /** Returns this line and all that are below it, in the page's order. */
    Stream<Block> andBelow() {
        return Stream.concat(Stream.of(this), children.stream().flatMap(Block::andBelow));
    }
}

package terminalwordle.words.markdown;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import terminalwordle.base.Text;
import terminalwordle.words.cells.MarkdownTable;
import terminalwordle.words.markdown.Block.Kind;

/** Sorts the lines of a page into its tables, its tree of blocks, and what Markdown does not show as text. */
final class PageParser {
    private static final Pattern HEADING = Pattern.compile("(#{1,6})\\s++(?:\\d++[.)]\\s++)?(.*?)(?:\\s#++)?");
    private static final Pattern BULLET = Pattern.compile("(?:[-*+•–]|\\d{1,5}[.)]|\\(\\d{1,2}\\))\\s++");
    private static final Pattern RULE = Pattern.compile("[-*_=][-*_= ]{2,}+");
    private static final Pattern FENCE = Pattern.compile("```(?!.*`)|~~~");
    private static final Pattern LINK_TARGET = Pattern.compile("\\[[^\\]]++]:\\s++\\S*[/#].*");

    /** A line that is all bold, but for any notes, serves as a heading below all others. */
    private static final Pattern BOLD_LINE =
            Pattern.compile("\\*\\*[^*]++\\*\\*(?:[\\s:*_]|\\([^()]*+\\)|\\[[^\\]]*+]|/[^/]++/){0,20}+");

    private static final Pattern DASH_BETWEEN_WORDS = Pattern.compile("[\\p{L})?!.] [-–—] [\\p{L}(¿¡]");
    private static final int FEWEST_FENCED_PAIRS = 4;

    private static final int LEVEL_OF_A_BOLD_LINE = 7;
    private static final int DEEPEST_INDENT = 40;
    private static final int WIDTH_OF_A_TAB = 4;

    private final List<String> lines;
    private final Block root = new Block(Kind.HEADING, 0, "");
    private final Deque<Block> open = new ArrayDeque<>(List.of(root));
    private final List<List<String>> tables = new ArrayList<>();
    private final List<String> hidden = new ArrayList<>();
    private final List<String> shown = new ArrayList<>();
    private int next;

    private PageParser(String text) {
        lines = HtmlBlocks.asMarkdown(text).lines().toList();
    }

    static Page parse(String text) {
        PageParser parser = new PageParser(text);
        if (hasFrontMatter(parser.lines)) {
            parser.hideThrough(parser.lines.get(0).strip(), 1);
        }
        while (parser.next < parser.lines.size()) {
            parser.readLine();
        }
        return new Page(parser.root, parser.tables, parser.hidden, String.join("\n", parser.shown));
    }

    /** Front matter is keys and their values between two rules, at the very top. */
    static boolean hasFrontMatter(List<String> lines) {
        return lines.size() > 2
                && lines.get(0).matches("(?:---|\\+\\+\\+|___)\\s*")
                && lines.get(1).matches("[\\w -]++[:=].*")
                && lines.stream()
                        .skip(2)
                        .anyMatch(line -> line.contains(lines.get(0).strip()));
    }

    /** Sets lines aside, up to the one that has some mark. The search for it passes over the first few. */
    private void hideThrough(String mark, int passedOver) {
        int last = next + passedOver;
        while (last < lines.size() - 1 && !lines.get(last).contains(mark)) {
            last++;
        }
        while (next <= last && next < lines.size()) {
            hideLine();
        }
    }

    private void hideLine() {
        String line = Text.strip(lines.get(next));
        if (line.codePoints().anyMatch(Character::isLetter)
                && !FENCE.matcher(line).lookingAt()) {
            hidden.add(line);
        }
        next++;
    }

    private void readLine() {
        String written = lines.get(next);
        String line = Text.strip(written);
        Matcher fence = FENCE.matcher(line);
        if (fence.lookingAt()) {
            readFenced(fence.group());
        } else if (line.startsWith("<!--")) {
            hideThrough("-->", 0);
        } else if (LINK_TARGET.matcher(line).matches()) {
            hideLine();
        } else if (MarkdownTable.isHeader(lines, next)) {
            startTable(line, lines.get(next + 1));
            next += 2;
        } else {
            if (line.isEmpty() || RULE.matcher(line).matches()) {
                shown.add("");
            } else if (isARow(line)) {
                addRow(line);
            } else {
                add(blockOf(line, indentOf(written)));
            }
            next++;
        }
    }

    /** People also fence a list of words to keep its lines apart. Such a fence names no language of programs. */
    private void readFenced(String fence) {
        List<String> inside = lines.subList(next + 1, lines.size()).stream()
                .takeWhile(line -> !line.contains(fence))
                .toList();
        long filled = inside.stream().filter(line -> !line.isBlank()).count();
        long pairs = inside.stream().filter(DASH_BETWEEN_WORDS.asPredicate()).count();
        if (!Text.strip(lines.get(next)).equals(fence) || pairs < FEWEST_FENCED_PAIRS || 2 * pairs <= filled) {
            hideThrough(fence, 1);
            return;
        }
        inside.forEach(line -> add(new Block(Kind.ITEM, 0, Text.strip(line))));
        next += inside.size() + 2;
    }

    /** A table's rows may be parted by a heading or a remark, though Markdown would end the table there. */
    private boolean isARow(String line) {
        if (line.startsWith("|") || (line.contains("|") && open.element().kind() == Kind.TABLE)) {
            return true;
        }
        return !tables.isEmpty() && line.contains(" | ") && Character.isLetter(line.charAt(0));
    }

    /** A table with the header of the one before it carries that one on. */
    private void startTable(String header, String rule) {
        String names = header.replace(" ", "");
        if (tables.isEmpty() || !lastTable().get(0).replace(" ", "").equals(names)) {
            tables.add(new ArrayList<>(List.of(header, rule)));
        }
        add(new Block(Kind.TABLE, 0, ""));
    }

    private void addRow(String row) {
        if (tables.isEmpty()) {
            tables.add(new ArrayList<>());
        }
        // A header may have a second row, which says "singular" and "plural".
        if (lastTable().size() == 2 && row.contains("**") && namesOnlyForms(row)) {
            hidden.add(Block.plain(row));
        } else {
            lastTable().add(row);
        }
        if (open.element().kind() != Kind.TABLE) {
            add(new Block(Kind.TABLE, 0, ""));
        }
    }

    private static boolean namesOnlyForms(String row) {
        return Text.split(row, '|').stream().allMatch(cell -> cell.isBlank() || Labels.isGrammar(cell));
    }

    private List<String> lastTable() {
        return tables.get(tables.size() - 1);
    }

    private static int indentOf(String line) {
        int indent = 0;
        for (int i = 0; i < line.length() && Text.isSpace(line.charAt(i)); i++) {
            indent += line.charAt(i) == '\t' ? WIDTH_OF_A_TAB : 1;
        }
        // A single space is a slip.
        return indent == 1 ? 0 : Math.min(indent, DEEPEST_INDENT);
    }

    private Block blockOf(String line, int indent) {
        Matcher heading = HEADING.matcher(line);
        if (heading.matches()) {
            return new Block(Kind.HEADING, heading.group(1).length(), heading.group(2));
        }
        Matcher bullet = BULLET.matcher(line);
        if (bullet.lookingAt()) {
            return new Block(Kind.ITEM, indent, line.substring(bullet.end()));
        }
        if (line.startsWith(">")) {
            return new Block(Kind.QUOTE, indent, line.substring(1));
        }
        if (line.startsWith(": ") || line.startsWith(":\t")) {
            return new Block(Kind.DEFINITION, indent, line.substring(1));
        }
        Block paragraph = new Block(Kind.PARAGRAPH, indent, line);
        if (paragraph.isSurelyAPair() || indent > 0) {
            return paragraph;
        }
        if (BOLD_LINE.matcher(line).matches() && paragraph.pair().isEmpty()) {
            return new Block(Kind.HEADING, LEVEL_OF_A_BOLD_LINE, line);
        }
        boolean underlined = next + 1 < lines.size() && lines.get(next + 1).matches("(?:={3,}+|-{3,}+)\\s*");
        if (underlined && followsABlankLine()) {
            return new Block(Kind.HEADING, lines.get(next + 1).startsWith("=") ? 1 : 2, line);
        }
        return paragraph;
    }

    private boolean followsABlankLine() {
        return next == 0 || lines.get(next - 1).isBlank();
    }

    private void add(Block block) {
        if (block.text().isEmpty() && block.kind() != Kind.TABLE) {
            return;
        }
        while (!holds(open.element(), block)) {
            open.pop();
        }
        open.element().children().add(block);
        open.push(block);
        shown.add(block.kind() == Kind.HEADING ? "" : " ".repeat(block.depth()) + block.text());
    }

    private boolean holds(Block upper, Block lower) {
        if (upper.kind() == Kind.HEADING) {
            return lower.kind() != Kind.HEADING || lower.depth() > upper.depth();
        }
        if (upper.kind() != Kind.ITEM && upper.kind() != Kind.PARAGRAPH) {
            return false;
        }
        return switch (lower.kind()) {
            case HEADING, TABLE -> false;
            case QUOTE, DEFINITION -> lower.depth() >= upper.depth();
            case ITEM -> lower.depth() > upper.depth();
            case PARAGRAPH -> lower.depth() > upper.depth() || continues(upper);
        };
    }

    /** A line right below an item belongs to it, even if it is not indented. */
    private boolean continues(Block upper) {
        return upper.kind() == Kind.ITEM && !upper.isSurelyAPair() && !followsABlankLine();
    }
}

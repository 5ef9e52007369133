package terminalwordle.words.markdown;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import terminalwordle.words.cells.Cells;
import terminalwordle.words.cells.LanguageMarks;
import terminalwordle.words.cells.LanguageNames;
import terminalwordle.words.markdown.Block.Kind;

/** Decides which lines of a page are cards. A line that may as well be prose or a title is one if its like are. */
final class CardFinder {
    /** Fewer paragraphs than this may have a colon or a dash by chance. */
    private static final int FEWEST_PARAGRAPHS = 3;

    private static final double MOST_OF_A_RANK = 2.0 / 3;

    private final Labels labels;
    private final boolean linksAreUsual;
    private final Map<Block, Definition> definitions = new HashMap<>();
    private final Map<String, Integer> ofRank = new HashMap<>();
    private final Map<String, Integer> definedOfRank = new HashMap<>();
    private int pairedParagraphs;
    private int otherCards;

    private final List<List<String>> rows = new ArrayList<>();
    private final List<String> skipped = new ArrayList<>();
    private int unread;

    private CardFinder(Block root, int rowsOfTables) {
        List<Block> all = root.andBelow().toList();
        labels = new Labels(all);
        List<Block> pairs = all.stream().filter(Block::isSurelyAPair).toList();
        long linked = pairs.stream().filter(Block::startsWithALink).count();
        linksAreUsual = 2 * linked > pairs.size() + rowsOfTables;
        otherCards = rowsOfTables;
    }

    static Page.Cards cardsOf(Block root, int rowsOfTables) {
        CardFinder finder = new CardFinder(root, rowsOfTables);
        root.children().forEach(finder::survey);
        finder.readBelow(root);
        return new Page.Cards(finder.rows, finder.skipped, finder.unread);
    }

    private void survey(Block block) {
        Optional<Definition> definition = Definition.of(block, labels);
        if (definition.isEmpty() && isPaired(block)) {
            if (block.kind() == Kind.ITEM) {
                otherCards++;
            } else {
                pairedParagraphs++;
            }
        } else {
            ofRank.merge(block.rank(), 1, Integer::sum);
        }
        if (definition.isPresent()) {
            definitions.put(block, definition.get());
            definedOfRank.merge(block.rank(), 1, Integer::sum);
        } else {
            block.children().forEach(this::survey);
        }
    }

    /** A topic may have its translation in brackets, and a list may start by naming its two languages. */
    private boolean isPaired(Block line) {
        if (line.pair().isEmpty() || line.kind() == Kind.HEADING || labels.starts(line)) {
            return false;
        }
        Pair pair = line.pair().get();
        boolean aboveCards = line.children().stream().anyMatch(below -> below.kind() == Kind.ITEM);
        if (aboveCards && (!line.isSurelyAPair() || line.text().endsWith(":"))) {
            return false;
        }
        boolean aside =
                line.kind() != Kind.ITEM && (pair.right().startsWith("#") || labels.of(line) == Labels.Label.ASIDE);
        return !aside
                && (linksAreUsual || !line.startsWithALink())
                && !LanguageNames.namesTwo(List.of(pair.left(), pair.right()));
    }

    private Optional<Definition> definitionOf(Block block) {
        return Optional.ofNullable(definitions.get(block)).filter(definition -> isACard(block, definition));
    }

    /** A title has a capital, and may stand above prose just as a word stands above its meaning. */
    private boolean isACard(Block block, Definition definition) {
        if (definition.stated() || Character.isLowerCase(definition.entry().charAt(0))) {
            return true;
        }
        int defined = definedOfRank.getOrDefault(block.rank(), 0);
        return defined > 1
                && defined > MOST_OF_A_RANK * ofRank.getOrDefault(block.rank(), 0)
                && defined >= otherCards + pairedParagraphs;
    }

    private void readBelow(Block parent) {
        boolean amongCards = areMostlyPaired(parent, Kind.ITEM);
        boolean paragraphsAreCards = areParagraphsCards(parent);
        for (Block line : parent.children()) {
            boolean mayBeACard = line.kind() == Kind.ITEM || (line.kind() == Kind.PARAGRAPH && paragraphsAreCards);
            boolean listed = line.kind() == Kind.ITEM ? amongCards : mayBeACard;
            Optional<Definition> definition = definitionOf(line);
            if (definition.isPresent()) {
                takeDefinition(line, definition.get());
            } else if (labels.starts(line) && line.kind() != Kind.HEADING) {
                line.andBelow().forEach(this::skip);
            } else if (mayBeACard && isPaired(line) && (listed || line.isSurelyAPair())) {
                Pair pair = line.pair().orElseThrow();
                rows.add(List.of(pair.left(), pair.right()));
                readBelow(line);
            } else if (listed && isAWordAlone(line)) {
                rows.add(List.of(Cells.trimmed(line.text(), "-–—="), ""));
            } else {
                passOver(line, parent);
            }
        }
    }

    private boolean areParagraphsCards(Block parent) {
        boolean nothingElse = otherCards == 0 && definitions.isEmpty();
        return parent.kind() == Kind.HEADING
                && areMostlyPaired(parent, Kind.PARAGRAPH)
                && (pairedParagraphs >= FEWEST_PARAGRAPHS || nothingElse);
    }

    private boolean areMostlyPaired(Block parent, Kind kind) {
        List<Block> lines = parent.children().stream()
                .filter(line -> line.kind() == kind && !line.text().endsWith(":"))
                .filter(line -> definitionOf(line).isEmpty())
                .toList();
        long paired = lines.stream().filter(this::isPaired).count();
        // A bracket may hold just a note, but plainer pairs make a list of cards if they are a third of it.
        long sure = lines.stream()
                .filter(line -> line.isSurelyAPair() && isPaired(line))
                .count();
        return 2 * paired > lines.size() || (sure >= FEWEST_PARAGRAPHS && FEWEST_PARAGRAPHS * sure > lines.size());
    }

    /** Among cards, a word that lacks its meaning is a card too, unless it looks like a title. */
    private static boolean isAWordAlone(Block line) {
        String text = Cells.trimmed(line.text(), "-–—=");
        boolean word = Cells.isWord(text) && Character.isLowerCase(text.charAt(0));
        return (word || LanguageMarks.startsWithForeignArticle(text))
                && line.children().isEmpty()
                && !line.startsWithALink()
                && Pair.isShort(text)
                && !Page.endsASentence(text);
    }

    private void takeDefinition(Block head, Definition definition) {
        rows.add(List.of(definition.entry(), definition.meaning()));
        head.children().stream()
                .filter(line -> !definition.lines().contains(line))
                .flatMap(Block::andBelow)
                .forEach(this::skip);
    }

    /** A heading above cards is plainly their title, and is not told of. */
    private void passOver(Block line, Block parent) {
        if (line.kind() != Kind.HEADING || line.children().isEmpty() || definitions.containsKey(line)) {
            skip(line);
        }
        boolean mayBeACard = line.kind() == Kind.ITEM || line.kind() == Kind.PARAGRAPH;
        if (mayBeACard && !isPaired(parent) && !line.startsWithALink() && !Page.endsASentence(line.text())) {
            unread++;
        }
        readBelow(line);
    }

    private void skip(Block line) {
        if (!line.text().isEmpty()) {
            skipped.add(line.text());
        }
    }
}

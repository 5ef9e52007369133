package terminalwordle.words.lines;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import terminalwordle.base.Text;
import terminalwordle.words.cells.FirstLines;

/**
 * Reads a deck in which a line of mere signs, such as {@code ?} or {@code --}, stands between each card's two sides. A blank
 * line, or one of other signs, ends the card.
 *
 * @param divider the line between the sides
 */
public record DividedCards(String divider) {
    private static final int FEWEST_CARDS = 4;

    /** It has a line for each side, and the divider. */
    private static final int LINES_OF_A_BRIEF_CARD = 3;

    /** Few signs are tried, because each costs a reading of the file's start. */
    private static final int MOST_DIVIDERS_TRIED = 4;

    /** Takes the first line of signs that divides most of the text's blocks in two. */
    public static Optional<DividedCards> of(String text) {
        String start = FirstLines.startOf(text);
        return start.lines()
                .map(Text::strip)
                .filter(line -> !line.isEmpty() && isOnlySigns(line))
                .distinct()
                .limit(MOST_DIVIDERS_TRIED)
                .map(DividedCards::new)
                .filter(cards -> cards.divideMostOf(start))
                .findFirst();
    }

    private static boolean isOnlySigns(String line) {
        return line.chars().noneMatch(Character::isLetterOrDigit);
    }

    private boolean divideMostOf(String text) {
        List<List<String>> blocks = blocksOf(text);
        List<List<String>> cards = blocks.stream().filter(this::isACard).toList();
        // Above a rule and several lines, a single line is rather a title.
        long brief = cards.stream()
                .filter(card -> card.size() == LINES_OF_A_BRIEF_CARD)
                .count();
        return cards.size() >= FEWEST_CARDS && 2 * brief > blocks.size();
    }

    private boolean isACard(List<String> block) {
        int at = block.indexOf(divider);
        return at > 0 && at < block.size() - 1;
    }

    /** Each line of a block that is no card is a row of one cell. */
    public Stream<List<String>> rows(String text) {
        return blocksOf(text).stream().flatMap(this::rowsOf);
    }

    private Stream<List<String>> rowsOf(List<String> block) {
        if (!isACard(block)) {
            return block.stream().filter(line -> !line.equals(divider)).map(List::of);
        }
        int at = block.indexOf(divider);
        String front = String.join("\n", block.subList(0, at));
        // After a second divider come notes, which belong with the clue.
        String back =
                block.stream().skip(at).filter(line -> !line.equals(divider)).collect(Collectors.joining("\n"));
        return Stream.of(List.of(front, back));
    }

    private List<List<String>> blocksOf(String text) {
        return LinePairs.blocksOf(text, line -> isOnlySigns(line) && !line.equals(divider));
    }
}

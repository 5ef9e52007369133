package terminalwordle.words.direction;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/** Tells the language of a deck's column, among those whose {@link Spelling} is known. */
public final class Spellings {
    /** This knows no language. */
    public static final Spellings NONE = new Spellings(List::of);

    /** A word of a language that is not known is scored as if each letter were drawn from a bag. */
    private static final double SCORE_OF_ANY_LETTER = -3.2;

    /** A single cell proves nothing, since languages borrow from each other. */
    private static final int FEWEST_CELLS = 4;

    private static final int FEW_IS_ONE_IN = 4;

    private final Supplier<List<Spelling>> known;

    /** Learning a spelling takes time, so they are asked for only when a deck needs them. */
    public Spellings(Supplier<List<Spelling>> known) {
        this.known = known;
    }

    /** Tells whether most cells of one column are spelled as a language is, and under a quarter of another's. */
    public boolean onlyTheFirstIsIn(String code, List<String> first, List<String> second) {
        // A word that has a row for each of its senses counts once, and a single letter not at all.
        List<String> telling = second.stream()
                .distinct()
                .filter(cell -> !TellingWords.of(cell).isEmpty())
                .toList();
        boolean few = telling.size() >= FEWEST_CELLS && FEW_IS_ONE_IN * count(code, telling) < telling.size();
        return few && isMost(count(code, first), first);
    }

    /** Finds the language that most of a column is in. */
    Optional<Spelling> ofMost(List<String> cells) {
        List<Spelling> likeliest = likeliestOfEach(cells);
        for (Spelling spelling : known.get()) {
            long count = likeliest.stream().filter(spelling::equals).count();
            if (isMost(count, cells)) {
                return Optional.of(spelling);
            }
        }
        return Optional.empty();
    }

    private static boolean isMost(long count, List<String> cells) {
        return count >= FEWEST_CELLS && 2 * count > cells.size();
    }

    private long count(String code, List<String> cells) {
        return likeliestOfEach(cells).stream()
                .filter(spelling -> spelling.code().equals(code))
                .count();
    }

    private List<Spelling> likeliestOfEach(List<String> cells) {
        return cells.stream().map(this::likeliest).flatMap(Optional::stream).toList();
    }

    private Optional<Spelling> likeliest(String cell) {
        List<String> words = TellingWords.of(cell);
        double best = 0;
        for (String word : words) {
            // The end of a word counts as one more letter.
            best += SCORE_OF_ANY_LETTER * (word.length() + 1);
        }
        Optional<Spelling> likeliest = Optional.empty();
        for (Spelling spelling : known.get()) {
            double score = spelling.score(words);
            if (score > best) {
                best = score;
                likeliest = Optional.of(spelling);
            }
        }
        return likeliest;
    }
}

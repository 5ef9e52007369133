package terminalwordle.games.wordle.coach;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import terminalwordle.words.Grades;
import terminalwordle.words.grades.Familiarity;

/** Gives words their chances, and puts them in order. */
final class LikeliestFirst {
    /** Words are ordered by their weights in these parts of one. */
    private static final int WEIGHT_STEPS = 100_000;

    /** This is 2 to the 32nd divided by the golden ratio. Multiplying by it sends similar hash codes far apart. */
    private static final int SCATTER = 0x9E3779B9;

    private static final long INDEX_BITS = (1 << 24) - 1;

    private LikeliestFirst() {}

    /** Gives the words of a known list the same chance each, and puts the most familiar first. */
    static List<Candidates.Candidate> ofAList(List<String> words, Grades grades) {
        return of(words, grades, grade -> 1, grade -> true);
    }

    /** Gives each word a chance in proportion to its weight, and puts the likeliest first. */
    static List<Candidates.Candidate> ofTheDictionary(List<String> words, Grades grades) {
        return of(
                words, grades, Grades.Grade::weight, grade -> grade.likelihood().likely());
    }

    /** There may be 40,000 words, so each one's grade is looked up only once. A weight is at most 1. */
    private static List<Candidates.Candidate> of(
            List<String> words,
            Grades grades,
            ToDoubleFunction<Grades.Grade> weight,
            Predicate<Grades.Grade> isLikely) {
        double[] weights = new double[words.size()];
        boolean[] likely = new boolean[words.size()];
        long[] keys = new long[words.size()];
        double total = 0;
        for (int index = 0; index < keys.length; index++) {
            String word = words.get(index);
            Grades.Grade grade = grades.of(word);
            weights[index] = weight.applyAsDouble(grade);
            likely[index] = isLikely.test(grade);
            total += weights[index];
            keys[index] = sortKey(word, weights[index], grade.familiarity(), index);
        }
        Arrays.sort(keys);
        List<Candidates.Candidate> likeliest = new ArrayList<>();
        for (long key : keys) {
            int index = (int) (key & INDEX_BITS);
            likeliest.add(new Candidates.Candidate(words.get(index), weights[index] / total, likely[index]));
        }
        return likeliest;
    }

    /**
     * Packs what a word is sorted by into one number, since thousands of numbers sort much faster than objects do. The
     * higher bits count for more: likelier words come first, and then more familiar ones. Words that are still equal
     * are mixed, so that any few of them are a fair sample. The low 24 bits hold the index, to find the word again.
     */
    private static long sortKey(String word, double weight, Familiarity familiarity, int index) {
        long unlikeliness = (long) (WEIGHT_STEPS * (1 - weight));
        long unfamiliarity = familiarity.ordinal();
        int mixed = (word.hashCode() * SCATTER) >>> 16;
        return unlikeliness << 44 | unfamiliarity << 40 | (long) mixed << 24 | index;
    }
}

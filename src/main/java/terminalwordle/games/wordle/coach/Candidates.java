package terminalwordle.games.wordle.coach;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import terminalwordle.games.wordle.rules.Clue;

/**
 * The words that fit some clues, likeliest first.
 *
 * @param widened whether none of them is a likely answer
 * @param unnamed how many never-shown words fit as well
 */
public record Candidates(List<Candidate> likeliest, List<String> alphabetical, boolean widened, int unnamed) {
    public record Candidate(String word, double chance) {}

    /** The candidates that a guess leaves if it gets some colours. */
    public record Group(Clue clue, List<String> words, double chance) {}

    public int size() {
        return likeliest.size();
    }

    public List<String> words() {
        return wordsOf(likeliest);
    }

    static List<String> wordsOf(List<Candidate> candidates) {
        List<String> words = new ArrayList<>();
        for (Candidate candidate : candidates) {
            words.add(candidate.word());
        }
        return words;
    }

    /** Zero for a word that does not fit. */
    public double chanceOf(String word) {
        for (Candidate candidate : likeliest) {
            if (candidate.word().equals(word)) {
                return candidate.chance();
            }
        }
        return 0;
    }

    /** How a guess splits them, the likeliest group first. */
    public List<Group> split(String guess) {
        Map<Long, List<Candidate>> byColours = new LinkedHashMap<>();
        for (Candidate candidate : likeliest) {
            byColours
                    .computeIfAbsent(Clue.of(candidate.word(), guess).colours(), colours -> new ArrayList<>())
                    .add(candidate);
        }
        List<Group> groups = new ArrayList<>();
        for (List<Candidate> members : byColours.values()) {
            List<String> words = wordsOf(members);
            groups.add(new Group(
                    Clue.of(words.get(0), guess),
                    words,
                    members.stream().mapToDouble(Candidate::chance).sum()));
        }
        groups.sort(Comparator.comparingDouble(group -> -group.chance()));
        return groups;
    }
}

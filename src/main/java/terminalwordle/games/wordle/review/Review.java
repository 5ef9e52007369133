package terminalwordle.games.wordle.review;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import terminalwordle.games.wordle.rules.Wordle;
import terminalwordle.words.WordLists;

/** The coach's rating of each guess of a game, and the judge who gave them. */
public record Review(Wordle game, List<Rating> ratings, Judge judge) {
    public static Review of(Wordle game, WordLists words) {
        return new Reviewer(words).review(game);
    }

    public int skill() {
        return average(Rating::skill);
    }

    public int luck() {
        return average(Rating::luck);
    }

    /** A forced guess shows neither skill nor luck, so it counts only if the game had no other. */
    private int average(ToIntFunction<Rating> score) {
        List<Rating> counted =
                ratings.stream().filter(rating -> !rating.forced()).toList();
        if (counted.isEmpty()) {
            counted = ratings;
        }
        double average = counted.stream().mapToInt(score).average().orElse(0);
        return (int) Math.round(average);
    }

    /** Lets the coach play the same words from the first guess. The absurd opponent is held to its last word. */
    public Wordle coachsGame() {
        return judge.play(Wordle.start(game.rules(), game.answers()));
    }

    /** Returns the guess that gave away most, unless every guess was sound. */
    Optional<Rating> costliest() {
        return ratings.stream().filter(rating -> !rating.sound()).max(Comparator.comparingDouble(Rating::cost));
    }
}

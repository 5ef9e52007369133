package terminalwordle.solver;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import terminalwordle.wordle.Clue;
import terminalwordle.wordle.Difficulty;
import terminalwordle.words.Problem;

/** Suggests and rates guesses, from the clues alone: it is never told the answer. */
public final class Coach {
    private static final int TOP_SCORE = 99;

    /** The coach minimises the expected tries, and lets no limit on them bend that. */
    private static final int AMPLE_TRIES = 100;

    private static final int GUESSES_WEIGHED_AT_LEISURE = 12;

    private final List<String> answers;
    private final List<String> guesses;
    private final GuessIndex index;
    private final Difficulty difficulty;
    private final Optional<Suggestion> opening;

    /** The guesses are in alphabetical order, the answers are among them, and all may be shown. */
    public Coach(List<String> answers, List<String> guesses, Difficulty difficulty, Optional<Suggestion> opening) {
        this.answers = answers;
        this.guesses = guesses;
        this.index = Field.indexOf(guesses);
        this.difficulty = difficulty;
        this.opening = opening;
    }

    public Candidates candidates(List<Clue> clues) {
        return Candidates.of(clues, answers, () -> guesses);
    }

    /** The best next guess, found quickly. */
    public Suggestion choice(List<Clue> clues, boolean lastTry) {
        return clues.isEmpty() && !lastTry && opening.isPresent() ? opening.get() : new Turn(clues).choice(lastTry);
    }

    /** Good next guesses, best first. It weighs more of them than {@link #choice} has time for. */
    public List<Suggestion> suggestions(List<Clue> clues) {
        return new Turn(clues).best(GUESSES_WEIGHED_AT_LEISURE);
    }

    /** Rates each guess of a game that allowed some number of tries. */
    public List<Rating> review(List<Clue> clues, int tries) {
        List<Rating> ratings = new ArrayList<>();
        for (int row = 0; row < clues.size(); row++) {
            int after = clues.get(row).solved()
                    ? 0
                    : candidates(clues.subList(0, row + 1)).words().size();
            ratings.add(new Turn(clues.subList(0, row)).rate(clues.get(row), after, row == tries - 1));
        }
        return ratings;
    }

    /** The moment before a guess. */
    private final class Turn {
        private final List<Clue> clues;
        private final Field field;
        private final Position position;
        private final Crew crew;

        Turn(List<Clue> clues) {
            List<String> fitting = candidates(clues).words();
            if (fitting.isEmpty()) {
                throw Problem.failure("no word that the coach knows fits these clues");
            }
            this.clues = clues;
            field = new Field(fitting, guesses, index, difficulty);
            position = field.start(AMPLE_TRIES, clues);
            crew = new Crew(field, Breadth.QUICK, Runtime.getRuntime().availableProcessors());
        }

        Suggestion choice(boolean lastTry) {
            if (lastTry) {
                return weigh(field.answers.get(0));
            }
            if (clues.isEmpty() && opening.isPresent()) {
                return opening.get();
            }
            return best(position.size() > 300 ? 1 : position.size() > 60 ? 3 : 6)
                    .get(0);
        }

        /** Of equally quick guesses, the safer comes first, and then one that could win at once. */
        List<Suggestion> best(int weighed) {
            List<Suggestion> best = new ArrayList<>();
            for (int guess : crew.own().choices(position, weighed).rest()) {
                String word = guesses.get(guess);
                if (field.answers.contains(word) || (position.size() > 2 && worstCase(word) < position.size())) {
                    best.add(weigh(word));
                }
            }
            best.sort(Comparator.comparingInt(Suggestion::total)
                    .thenComparingInt(suggestion -> worstCase(suggestion.word()))
                    .thenComparingInt(suggestion -> field.answers.contains(suggestion.word()) ? 0 : 1));
            return best;
        }

        private int worstCase(String guess) {
            List<Position> outcomes = field.outcomes(position, guess);
            return outcomes.isEmpty() ? 0 : outcomes.get(0).size();
        }

        private Suggestion weigh(String guess) {
            return new Suggestion(
                    guess, crew.costOf(position, field.outcomes(position, guess), done -> {}), position.size());
        }

        Rating rate(Clue clue, int after, boolean lastTry) {
            Suggestion played = weigh(clue.guess());
            Suggestion choice = choice(lastTry);
            boolean asGood = lastTry ? field.answers.contains(clue.guess()) : played.total() <= choice.total();
            double triesLost = lastTry ? 1 : played.expectedTries() - choice.expectedTries();
            int skill = asGood
                    ? TOP_SCORE
                    : (int) Math.max(0, Math.min(TOP_SCORE - 1, Math.round(TOP_SCORE * (1 - triesLost))));
            boolean adopted = asGood && field.guessNumber(clue.guess()) >= 0;
            return new Rating(
                    clue, position.size(), after, played, adopted ? played : choice, skill, luck(clue.guess(), after));
        }

        /** The share of answers that would have left more words than were left, counting ties as half. */
        private int luck(String guess, int after) {
            int winners = field.answers.contains(guess) ? 1 : 0;
            double unluckier = after == 0 ? winners / 2.0 : 0;
            for (Position outcome : field.outcomes(position, guess)) {
                unluckier += outcome.size() > after ? outcome.size() : outcome.size() == after ? after / 2.0 : 0;
            }
            return (int) Math.round(TOP_SCORE * unluckier / position.size());
        }
    }
}

package terminalwordle.games.wordle.coach;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import terminalwordle.base.Problem;
import terminalwordle.games.wordle.rules.Clue;
import terminalwordle.games.wordle.rules.Difficulty;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.games.wordle.rules.WordleLists;
import terminalwordle.games.wordle.solver.Breadth;
import terminalwordle.games.wordle.solver.GuessIndex;
import terminalwordle.games.wordle.solver.Position;
import terminalwordle.games.wordle.solver.SearchPool;
import terminalwordle.games.wordle.solver.SearchSpace;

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
        this.index = SearchSpace.indexOf(guesses);
        this.difficulty = difficulty;
        this.opening = opening;
    }

    public static Coach of(WordleLists lists, Rules rules) {
        Optional<Suggestion> opening =
                lists.words().own() ? Optional.empty() : OpeningBook.find(rules.length(), rules.difficulty());
        return new Coach(lists.answers(rules), lists.showableGuesses(rules.length()), rules.difficulty(), opening);
    }

    public Candidates candidates(List<Clue> clues) {
        return Candidates.of(clues, answers, () -> guesses);
    }

    /** The best next guess, found quickly. */
    public Suggestion choice(List<Clue> clues, boolean lastTry) {
        return clues.isEmpty() && !lastTry && opening.isPresent() ? opening.get() : new Moment(clues).choice(lastTry);
    }

    /** Good next guesses, best first. It weighs more of them than {@link #choice} has time for. */
    public List<Suggestion> suggestions(List<Clue> clues) {
        return new Moment(clues).best(GUESSES_WEIGHED_AT_LEISURE);
    }

    /** Rates each guess of a game. */
    public List<Rating> review(List<Clue> clues, Rules rules) {
        List<Rating> ratings = new ArrayList<>();
        for (int row = 0; row < clues.size(); row++) {
            int after = clues.get(row).solved()
                    ? 0
                    : candidates(clues.subList(0, row + 1)).words().size();
            ratings.add(new Moment(clues.subList(0, row)).rate(clues.get(row), after, rules.isLastTry(row)));
        }
        return ratings;
    }

    /** The moment before a guess. */
    private final class Moment {
        private final List<Clue> clues;
        private final SearchSpace space;
        private final Position position;
        private final SearchPool pool;

        Moment(List<Clue> clues) {
            List<String> fitting = candidates(clues).words();
            if (fitting.isEmpty()) {
                throw Problem.failure("no word that the coach knows fits these clues");
            }
            this.clues = clues;
            space = new SearchSpace(fitting, guesses, index, difficulty);
            position = space.start(AMPLE_TRIES, clues);
            pool = new SearchPool(space, Breadth.QUICK, Runtime.getRuntime().availableProcessors());
        }

        Suggestion choice(boolean lastTry) {
            if (lastTry) {
                return weigh(space.answers.get(0));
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
            for (int guess : pool.own().choices(position, weighed).rest()) {
                String word = guesses.get(guess);
                if (space.answers.contains(word) || (position.size() > 2 && worstCase(word) < position.size())) {
                    best.add(weigh(word));
                }
            }
            best.sort(Comparator.comparingInt(Suggestion::total)
                    .thenComparingInt(suggestion -> worstCase(suggestion.word()))
                    .thenComparingInt(suggestion -> space.answers.contains(suggestion.word()) ? 0 : 1));
            return best;
        }

        private int worstCase(String guess) {
            List<Position> outcomes = space.outcomes(position, guess);
            return outcomes.isEmpty() ? 0 : outcomes.get(0).size();
        }

        private Suggestion weigh(String guess) {
            return new Suggestion(
                    guess, pool.costOf(position, space.outcomes(position, guess), done -> {}), position.size());
        }

        Rating rate(Clue clue, int after, boolean lastTry) {
            Suggestion played = weigh(clue.guess());
            Suggestion choice = choice(lastTry);
            boolean asGood = lastTry ? space.answers.contains(clue.guess()) : played.total() <= choice.total();
            double triesLost = lastTry ? 1 : played.expectedTries() - choice.expectedTries();
            int skill = asGood
                    ? TOP_SCORE
                    : (int) Math.max(0, Math.min(TOP_SCORE - 1, Math.round(TOP_SCORE * (1 - triesLost))));
            boolean adopted = asGood && space.guessNumber(clue.guess()) >= 0;
            return new Rating(
                    clue, position.size(), after, played, adopted ? played : choice, skill, luck(clue.guess(), after));
        }

        /** The share of answers that would have left more words than were left, counting ties as half. */
        private int luck(String guess, int after) {
            int winners = space.answers.contains(guess) ? 1 : 0;
            double unluckier = after == 0 ? winners / 2.0 : 0;
            for (Position outcome : space.outcomes(position, guess)) {
                unluckier += outcome.size() > after ? outcome.size() : outcome.size() == after ? after / 2.0 : 0;
            }
            return (int) Math.round(TOP_SCORE * unluckier / position.size());
        }
    }
}

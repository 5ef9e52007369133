package terminalwordle.games.wordle.drill;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import terminalwordle.engine.session.Session;
import terminalwordle.frontend.InPlay;
import terminalwordle.frontend.Request;
import terminalwordle.frontend.Step;
import terminalwordle.games.wordle.puzzle.Puzzle;
import terminalwordle.games.wordle.record.WordleScoreboard;
import terminalwordle.games.wordle.review.Judge;
import terminalwordle.games.wordle.review.Rating;
import terminalwordle.games.wordle.review.Reviewer;
import terminalwordle.games.wordle.rules.ClueSheet;
import terminalwordle.games.wordle.rules.Wordle;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.messages.Problem;
import terminalwordle.words.WordLists;

/** Picks a drill's exercises: where the player lost most in recent games, or else the classic traps. */
public record DrillRequest() implements Request {
    private static final int GAMES_SEARCHED = 30;
    private static final int EXERCISES = 5;

    /** The cost is how many tries the player's own guess lost, on average, against the best one. */
    private record Mistake(Exercise exercise, double cost) {}

    @Override
    public Step open(Session session) {
        if (session.words().own()) {
            throw Problem.usage(DrillSays.NOT_ON_A_WORD_FILE);
        }
        Drill drill = Drill.at(exercises(session), List.of(), session.words());
        return new InPlay<>(drill, new DrillPresenter());
    }

    private static List<Exercise> exercises(Session session) {
        WordleScoreboard record = WordleScoreboard.of(session.record());
        List<Exercise> mistakes = costliestFirst(record.recent(GAMES_SEARCHED), session.words());
        List<Exercise> own = firstUnretired(mistakes, record);
        if (!own.isEmpty()) {
            return own;
        }
        List<Exercise> traps = firstUnretired(Exercise.traps(), record);
        if (!traps.isEmpty()) {
            return traps;
        }
        session.notices().add(DrillSays.ALL_RETIRED);
        return Exercise.traps().subList(0, EXERCISES);
    }

    /** Picks enough for one drill. A position that came up in several games is picked once. */
    private static List<Exercise> firstUnretired(List<Exercise> exercises, WordleScoreboard record) {
        Map<String, Exercise> picked = new LinkedHashMap<>();
        for (Exercise exercise : exercises) {
            String id = exercise.id();
            if (picked.size() < EXERCISES && !record.retired(id)) {
                picked.putIfAbsent(id, exercise);
            }
        }
        return List.copyOf(picked.values());
    }

    private static List<Exercise> costliestFirst(List<Puzzle> puzzles, WordLists words) {
        Reviewer reviewer = new Reviewer(words);
        List<Mistake> mistakes = new ArrayList<>();
        for (Puzzle puzzle : puzzles) {
            mistakes.addAll(mistakesIn(puzzle.wordle(), reviewer));
        }
        mistakes.sort(Comparator.comparingDouble(Mistake::cost).reversed());
        return mistakes.stream().map(Mistake::exercise).toList();
    }

    /** The opener is left out, since it is the same position in every game. */
    private static List<Mistake> mistakesIn(Wordle game, Reviewer reviewer) {
        Judge judge = reviewer.judgeOf(game);
        List<Mistake> mistakes = new ArrayList<>();
        for (int row = 1; row < game.guesses().size(); row++) {
            Rating rating = judge.rateLastGuess(ClueSheet.of(game).after(row + 1));
            if (!Drill.wellPlayed(rating)) {
                Message origin = DrillSays.FROM_YOUR_RECORD.with(As.quoted(rating.guess()));
                List<String> before = game.guesses().subList(0, row);
                Exercise exercise = new Exercise(game.rules(), game.answer(), before, origin);
                mistakes.add(new Mistake(exercise, rating.cost()));
            }
        }
        return mistakes;
    }
}

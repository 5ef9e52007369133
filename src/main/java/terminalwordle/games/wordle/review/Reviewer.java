package terminalwordle.games.wordle.review;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import terminalwordle.games.wordle.coach.Vocabulary;
import terminalwordle.games.wordle.rules.ClueSheet;
import terminalwordle.games.wordle.rules.PlayableWords;
import terminalwordle.games.wordle.rules.Wordle;
import terminalwordle.messages.Problem;
import terminalwordle.words.WordLists;

/** Reviews games with some word lists. One reviewer is quicker over many games than a new one for each would be. */
public final class Reviewer {
    private final WordLists words;
    private final Map<String, Judge> judges = new HashMap<>();

    public Reviewer(WordLists words) {
        this.words = words;
    }

    public Review review(Wordle game) {
        if (game.guesses().isEmpty()) {
            throw Problem.failure(ReviewSays.NO_GUESS);
        }
        Judge judge = judgeOf(game);
        ClueSheet sheet = ClueSheet.of(game);
        List<Rating> ratings = new ArrayList<>();
        for (int rows = 1; rows <= sheet.rows(); rows++) {
            ratings.add(judge.rateLastGuess(sheet.after(rows)));
        }
        return new Review(game, List.copyOf(ratings), judge);
    }

    /** Returns the judge for a game's rules. It allows for any of the game's answers that the dictionary would not name. */
    public Judge judgeOf(Wordle game) {
        Vocabulary vocabulary = Vocabulary.toJudge(PlayableWords.of(words, game.rules()), game);
        return judges.computeIfAbsent(vocabulary.description(), unseen -> new Judge(vocabulary));
    }
}

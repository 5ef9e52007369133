package terminalwordle.games.wordle.drill;

import java.util.List;
import java.util.Optional;
import terminalwordle.base.Lists;
import terminalwordle.base.Text;
import terminalwordle.bridge.Raw;
import terminalwordle.engine.game.Game;
import terminalwordle.engine.game.Move;
import terminalwordle.engine.game.Outcome;
import terminalwordle.games.wordle.coach.Candidates;
import terminalwordle.games.wordle.puzzle.EntryKinds;
import terminalwordle.games.wordle.review.GuessReport;
import terminalwordle.games.wordle.review.Rating;
import terminalwordle.games.wordle.review.Takeaway;
import terminalwordle.games.wordle.rules.PlayableWords;
import terminalwordle.games.wordle.rules.Refusal;
import terminalwordle.games.wordle.rules.Wordle;
import terminalwordle.games.wordle.wording.WordleWording;
import terminalwordle.messages.Message;
import terminalwordle.messages.Report;
import terminalwordle.settings.Settings;
import terminalwordle.store.format.Entry;
import terminalwordle.store.format.Facts;
import terminalwordle.words.Language;
import terminalwordle.words.WordLists;

/**
 * Some exercises, of one guess each.
 *
 * @param index the place of the exercise that is on the board
 * @param candidates the answers that are still possible in that exercise
 * @param ratings the rating of each exercise that has been played
 */
public record Drill(List<Exercise> exercises, int index, Candidates candidates, List<Rating> ratings)
        implements Game<Drill> {
    /** A guess of at least this skill retires its exercise. */
    static final int WELL_PLAYED = 90;

    /** The drill is played in English, whose words are spelled as they are played. */
    static final GuessReport REPORT = new GuessReport(Language.ENGLISH);

    private static final int MOST_WORDS_LISTED = 7;

    /** Returns the drill at the first exercise that has no rating yet. */
    static Drill at(List<Exercise> exercises, List<Rating> ratings, WordLists words) {
        int index = ratings.size();
        Exercise exercise = exercises.get(index);
        Candidates candidates = exercise.candidates(words);
        return new Drill(exercises, index, candidates, ratings);
    }

    static boolean wellPlayed(Rating rating) {
        return rating.skill() >= WELL_PLAYED;
    }

    Exercise exercise() {
        return exercises.get(index);
    }

    /** Returns the rating of the exercise on the board, once it has been played. */
    Optional<Rating> rating() {
        if (index >= ratings.size()) {
            return Optional.empty();
        }
        return Optional.of(ratings.get(index));
    }

    @Override
    public Outcome<Drill> apply(Move move, WordLists words, Settings settings) {
        if (move instanceof Move.Enter enter) {
            return guess(enter.text(), words);
        }
        if (move == Move.Basic.NEXT) {
            return Outcome.of(at(exercises, ratings, words));
        }
        if (move == Move.Basic.HINT) {
            return Outcome.unchanged(Raw.of(wordsThatFit()));
        }
        if (move.isBasic()) {
            return Outcome.unchanged(Raw.of("Make any guess, and the coach will show you its own."));
        }
        return Outcome.unchanged();
    }

    private Outcome<Drill> guess(String typed, WordLists words) {
        Wordle game = exercise().game();
        String word = game.rules().alphabet().typed(typed);
        Optional<Refusal> refusal = game.refusal(word, new PlayableWords(words)::isGuess);
        if (refusal.isPresent()) {
            return Outcome.refused(WordleWording.refusal(refusal.get(), game.rules()));
        }
        Rating rating = exercise().rate(word, words);
        return Outcome.of(new Drill(exercises, index, candidates, Lists.plus(ratings, rating)));
    }

    List<String> facts() {
        return Raw.text(
                WordleWording.facts(exercise().rules(), Raw.of("Position " + (index + 1) + " of " + exercises.size())));
    }

    /** Returns what the player needs to know before guessing. */
    List<Report.Line> task() {
        int triesLeft = exercise().rules().tries() - exercise().guesses().size();
        // Finding the words is the skill, so they are only counted here.
        String words = Text.count(candidates.size(), "word fits", "words fit") + ".";
        String tries = Text.count(triesLeft, "try is", "tries are") + " left.";
        return List.of(
                Report.Line.heading(Raw.of("What is the best guess?")),
                Report.Line.text(Raw.of(words + " " + tries)),
                Report.Line.BLANK,
                Report.Line.text(Raw.of(exercise().origin())));
    }

    List<Report.Line> verdict(Rating rating) {
        String fate = wellPlayed(rating) ? "This position is retired." : "This position will come again.";
        return List.of(
                Report.Line.heading(Raw.of("Skill " + rating.skill() + " of " + Rating.TOP_SCORE)),
                Report.Line.text(Takeaway.of(rating).sentence()),
                Report.Line.BLANK,
                Report.Line.text(Raw.of(fate)),
                Report.Line.text(Raw.of(wordsThatFit())));
    }

    private String wordsThatFit() {
        return Raw.text(REPORT.wordsLeft(candidates, MOST_WORDS_LISTED));
    }

    String summary() {
        long good = ratings.stream().filter(Drill::wellPlayed).count();
        return "You played " + good + " of " + Text.count(ratings.size(), "position") + " well.";
    }

    @Override
    public Stage stage() {
        if (rating().isEmpty()) {
            return Stage.PLAYING;
        }
        if (ratings.size() < exercises.size()) {
            return Stage.BETWEEN_PARTS;
        }
        return Stage.OVER;
    }

    /** Only an exercise that retires is recorded. */
    @Override
    public List<Entry> results() {
        Optional<Rating> rating = rating();
        if (rating.isEmpty() || !wellPlayed(rating.get())) {
            return List.of();
        }
        String guess = rating.get().guess();
        int skill = rating.get().skill();
        return List.of(new Entry(exercise().id(), EntryKinds.DRILL, "", Facts.none(), guess, Entry.Result.WON, skill));
    }

    @Override
    public Report help() {
        return Report.paragraphs(
                Raw.of("How the drill works"),
                Raw.of(
                        "Each position takes one guess, which the coach rates at once. The best guess need not be able to win: a word that tells the possible answers apart is often better. A hint names the words that fit."),
                Raw.of("The positions are those where your recent games lost most, or else classic traps. A skill of "
                        + WELL_PLAYED + " retires one."));
    }

    @Override
    public Optional<Message> parting(Settings settings) {
        if (ratings.isEmpty()) {
            return Optional.empty();
        }
        return Raw.of(Optional.of(summary()));
    }
}

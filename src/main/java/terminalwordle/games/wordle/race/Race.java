package terminalwordle.games.wordle.race;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import terminalwordle.base.Letters;
import terminalwordle.base.Lists;
import terminalwordle.base.Text;
import terminalwordle.engine.GameId;
import terminalwordle.engine.Request;
import terminalwordle.engine.Strength;
import terminalwordle.games.wordle.play.Puzzle;
import terminalwordle.games.wordle.play.RulesCodec;
import terminalwordle.games.wordle.play.ShareText;
import terminalwordle.games.wordle.play.WordleGame;
import terminalwordle.games.wordle.rules.Clue;
import terminalwordle.games.wordle.rules.Difficulty;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.games.wordle.rules.Wordle;
import terminalwordle.store.Entry;
import terminalwordle.store.Settings;
import terminalwordle.words.WordLists;

/**
 * A puzzle beside a rival's finished game of the same word, which shows one row for each of the player's.
 *
 * @param level the computer's, or none for a friend
 */
public record Race(Puzzle puzzle, Wordle rival, Optional<Strength> level) implements WordleGame {
    public enum Result {
        WON,
        DRAWN,
        LOST
    }

    static Race of(Puzzle puzzle, List<String> guesses, Optional<Strength> level) {
        Rules rules = level.isPresent() ? puzzle.rules().withDifficulty(Difficulty.NORMAL) : puzzle.rules();
        Wordle rival = Wordle.start(rules, List.of(puzzle.wordle().answer()));
        for (String guess : guesses) {
            Entry.require(!rival.over() && RulesCodec.isWord(guess, rules));
            rival = rival.guess(guess);
        }
        return new Race(puzzle, rival.giveUp(), level);
    }

    @Override
    public Race with(Puzzle played) {
        return new Race(played, rival, level);
    }

    @Override
    public Predicate<String> guesses(WordLists words) {
        return puzzle.guesses(words);
    }

    public String rivalName() {
        return level.isPresent() ? "Computer" : "Friend";
    }

    /** The rival's rows that the player has earned a look at. */
    public List<Clue> matched() {
        return rival.clues()
                .subList(
                        0,
                        Math.min(rival.clues().size(), puzzle.wordle().guesses().size()));
    }

    private Result result() {
        int lead = rival.points() - puzzle.wordle().points();
        return lead < 0 ? Result.WON : lead > 0 ? Result.LOST : Result.DRAWN;
    }

    /** Who won, and by what. */
    @Override
    public String headline() {
        String other = level.isPresent() ? "the computer" : "your friend";
        int own = puzzle.wordle().guesses().size();
        int theirs = rival.guesses().size();
        return switch (result()) {
            case WON -> "You win: " + (rival.won() ? tries(own) + " to " + theirs + "." : other + " missed it.");
            case LOST ->
                Text.capitalised(other)
                        + (puzzle.wordle().won()
                                ? " wins: " + tries(theirs) + " to " + own
                                : " wins, in " + tries(theirs))
                        + ".";
            case DRAWN -> "A draw: " + (rival.won() ? tries(own) + " each." : "you both missed it.");
        };
    }

    private static String tries(int count) {
        return Text.count(count, "try", "tries");
    }

    @Override
    public List<String> facts() {
        return level.isPresent()
                ? Lists.joined(List.of("Against the computer (" + level.get().spelled() + ")"), puzzle.facts())
                : puzzle.facts();
    }

    @Override
    public List<String> ownRules() {
        return List.of(
                "Race: your rival has the same word, and fewer tries win. Each guess of yours shows the colours of one of theirs.");
    }

    @Override
    public String shareText(Settings settings) {
        String other = level.map(strength -> "The computer (" + strength.spelled() + ")")
                .orElse("My friend");
        return WordleGame.super.shareText(settings) + "\n\n" + other + ": " + ShareText.score(rival);
    }

    static String slot(Rules rules, Strength level) {
        return RulesCodec.slug("versus-" + level.spelled(), rules);
    }

    @Override
    public String slot() {
        return level.map(strength -> slot(puzzle.rules(), strength)).orElse(puzzle.slot());
    }

    /** The puzzle's own, so that it counts as any other Wordle does. */
    @Override
    public Entry entry() {
        Entry entry = puzzle.entry()
                .with("rival", level.map(Strength::spelled).orElse("friend"))
                .with("rival-guesses", String.join(",", rival.guesses()));
        return over() ? entry.with("race", Letters.lower(result().name())) : entry;
    }

    static Race restore(Entry entry, Request sequel) {
        Strength level = Entry.constant(entry.fact("rival"), Strength.class);
        Puzzle puzzle = Puzzle.restore(entry);
        Entry.require(puzzle.rules().boards() == 1 && !puzzle.rules().absurd());
        return of(puzzle.followedBy(sequel), Text.split(entry.fact("rival-guesses"), ','), Optional.of(level));
    }

    @Override
    public List<Entry> results() {
        return puzzle.results().isEmpty() ? List.of() : List.of(entry());
    }

    @Override
    public GameId id() {
        return puzzle.id();
    }

    @Override
    public Stage stage() {
        return puzzle.stage();
    }

    @Override
    public boolean begun() {
        return puzzle.begun();
    }

    @Override
    public Request sequel() {
        return puzzle.sequel();
    }
}

package terminalwordle.games.wordle.race;

import java.util.Optional;
import java.util.OptionalLong;
import terminalwordle.base.Dice;
import terminalwordle.engine.GameFactory;
import terminalwordle.engine.GameId;
import terminalwordle.engine.Question;
import terminalwordle.engine.Request;
import terminalwordle.engine.Step;
import terminalwordle.engine.Strength;
import terminalwordle.games.wordle.play.Puzzle;
import terminalwordle.games.wordle.play.WordleRequest;
import terminalwordle.games.wordle.rules.Clue;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.store.Settings;

/** A race against the computer, on a numbered puzzle or on a word that the player chose. */
public record RaceRequest(Rules rules, OptionalLong seed, Optional<String> word, Strength level)
        implements WordleRequest {
    static Question askingTheLevel() {
        return Strength.question(
                level -> new RaceRequest(Rules.STANDARD, OptionalLong.empty(), Optional.empty(), level));
    }

    @Override
    public Step open(GameFactory factory, Settings settings) {
        boolean chosen = seed.isPresent() || word.isPresent();
        Rules played = inForce(chosen, factory, settings);
        GameId id = factory.newId(chosen);
        Request sequel = new RaceRequest(rules, Request.following(seed), Optional.empty(), level);
        Optional<Race> saved =
                factory.saved().resume(id, Race.slot(played, level), entry -> Race.restore(entry, sequel));
        if (saved.isPresent()) {
            return WordleRequest.resumed(saved.get(), factory, played.difficulty());
        }
        Puzzle puzzle = word.isPresent()
                ? Puzzle.ofWord(id, Puzzle.Origin.GIVEN, played, word.get(), sequel)
                : new Classic(rules, seed).deal(id, played, sequel, factory);
        String answer = puzzle.wordle().answer();
        Computer computer = Computer.at(level, factory.words(), puzzle.rules(), new Dice(factory.seed(seed)));
        return factory.dealt(Race.of(puzzle, computer.play(guess -> Clue.of(answer, guess)), Optional.of(level)));
    }
}

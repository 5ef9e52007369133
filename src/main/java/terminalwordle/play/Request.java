package terminalwordle.play;

import java.time.LocalDate;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import terminalwordle.wordle.Rules;

/** A game to be played. A count that is left empty is asked for. A seed that is given makes the game practice. */
public sealed interface Request {

    sealed interface ForWordle extends Request {
        Rules rules();
    }

    record Classic(Rules rules, OptionalLong seed) implements ForWordle {}

    /** A challenge brings its own difficulty; any other given word is played at the player's. */
    record GivenWord(Rules rules, String word, boolean challenge) implements ForWordle {}

    /** Today's when the date is empty. */
    record Daily(Rules rules, Optional<LocalDate> date) implements ForWordle {}

    record ForMatch(Rules rules, OptionalLong seed, Match.Scoring scoring, OptionalInt target) implements ForWordle {}

    /** {@code carried} is the points of the games before. */
    record ForHangman(OptionalLong seed, Optional<String> secret, boolean twoPlayer, int carried) implements Request {}

    record ForScrabble(
            OptionalLong seed,
            OptionalInt hands,
            OptionalInt handSize,
            Optional<String> tiles,
            boolean versus,
            ScrabbleGame.Totals carried)
            implements Request {
        ForScrabble withHands(int count) {
            return new ForScrabble(seed, OptionalInt.of(count), handSize, tiles, versus, carried);
        }

        ForScrabble withHandSize(int size) {
            return new ForScrabble(seed, hands, OptionalInt.of(size), tiles, versus, carried);
        }
    }

    /** Asks for the tries, then plays. */
    record OwnTries(Rules rules) implements Request {}

    /** Asks for a friend's code, then plays it. */
    record EnterCode() implements Request {}

    static Request classic(Rules rules) {
        return new Classic(rules, OptionalLong.empty());
    }

    /** The seed after a given one, wrapping round to zero. */
    static OptionalLong following(OptionalLong seed) {
        return seed.isPresent() ? OptionalLong.of((seed.getAsLong() + 1) & Long.MAX_VALUE) : seed;
    }
}

package terminalwordle.games.scrabble.review;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import terminalwordle.games.scrabble.rules.Spelling;
import terminalwordle.games.scrabble.rules.Tiles;
import terminalwordle.words.grades.Familiarity;

/**
 * Names the habit that would have led a player to a word.
 *
 * @param idle the tiles of the rack that the player never scored with
 * @param words the rack's everyday words
 */
record WordSpotting(String rack, String idle, List<Spelling> words) {
    /** A habit, with the letters that it would have started from. */
    record Way(HandLesson.Reason reason, String letters) {}

    /** A tile of this value is worth building a word around. */
    private static final int VALUABLE = 4;

    /** Fewer letters than this are no start for finding a word. */
    private static final int SHORTEST_PART = 3;

    /** A shorter word than this is seen whole, and not built from parts. */
    private static final int SHORTEST_BUILT_WORD = 5;

    private static final List<String> ENDINGS =
            List.of("ing", "ion", "est", "ful", "ish", "ous", "ate", "ed", "er", "ly");

    private static final List<String> PAIRS = List.of("qu", "ch", "sh", "th", "ck", "wh", "ph", "gh");

    /** The played word is empty if the player found none. */
    Way wayTo(Spelling better, String played) {
        String tiles = better.tiles();
        return fromAValuableTile(tiles, played)
                .or(() -> fromAFinalS(better.word(), played))
                .or(() -> fromAnEnding(better.word(), played))
                .or(() -> fromAShorterWord(better.word(), played))
                .or(() -> fromAPair(tiles, played))
                .or(() -> fromATrade(tiles, played))
                .or(() -> fromTheWildcard(better, played))
                .orElse(new Way(
                        tiles.length() > played.length() ? HandLesson.Reason.LONGER : HandLesson.Reason.RICHER, ""));
    }

    private Optional<Way> fromAValuableTile(String tiles, String played) {
        int most = highestValue(rack);
        if (most < VALUABLE || highestValue(played) == most) {
            return Optional.empty();
        }
        for (char tile : tiles.toCharArray()) {
            if (Tiles.value(tile) == most && idle.indexOf(tile) >= 0) {
                return Optional.of(new Way(HandLesson.Reason.VALUABLE_TILE, String.valueOf(tile)));
            }
        }
        return Optional.empty();
    }

    private static int highestValue(String tiles) {
        return tiles.chars().map(tile -> Tiles.value((char) tile)).max().orElse(0);
    }

    private Optional<Way> fromAFinalS(String word, String played) {
        String stem = word.substring(0, word.length() - 1);
        if (!word.endsWith("s") || played.endsWith("s") || stem.length() < SHORTEST_PART || !isEveryday(stem)) {
            return Optional.empty();
        }
        return Optional.of(new Way(HandLesson.Reason.FINAL_S, stem));
    }

    /** At least two of the player's tiles have to stay, or their word would be no start. */
    private static Optional<Way> fromATrade(String tiles, String played) {
        String dropped = Tiles.without(played, tiles);
        if (dropped.length() != 1 || played.length() < SHORTEST_PART) {
            return Optional.empty();
        }
        return Optional.of(new Way(HandLesson.Reason.TRADED_TILE, dropped));
    }

    private static Optional<Way> fromAnEnding(String word, String played) {
        return ENDINGS.stream()
                .filter(ending -> word.endsWith(ending) && word.length() - ending.length() >= SHORTEST_PART)
                .filter(ending -> !played.endsWith(ending))
                .findFirst()
                .map(ending -> new Way(HandLesson.Reason.ENDING, ending));
    }

    /** The shorter word has to leap to the eye, and be more than half of the better one, or it would lead nowhere. */
    private Optional<Way> fromAShorterWord(String word, String played) {
        if (word.length() < SHORTEST_BUILT_WORD) {
            return Optional.empty();
        }
        return words.stream()
                .filter(part -> part.word().length() > SHORTEST_PART || part.familiarity() == Familiarity.BASIC)
                .map(Spelling::word)
                .filter(part -> word.contains(part)
                        && !part.equals(word)
                        && !Tiles.readings(played).contains(part))
                .filter(part -> part.length() >= SHORTEST_PART && 2 * part.length() > word.length())
                .max(Comparator.comparingInt(String::length))
                .map(part -> new Way(HandLesson.Reason.WORD_INSIDE, part));
    }

    private static Optional<Way> fromAPair(String tiles, String played) {
        return PAIRS.stream()
                .filter(pair -> tiles.contains(pair) && !played.contains(pair))
                .findFirst()
                .map(pair -> new Way(HandLesson.Reason.PAIR, pair));
    }

    /** It is no advice to try a vowel with which the player's own tiles were a word already. */
    private Optional<Way> fromTheWildcard(Spelling better, String played) {
        int place = better.tiles().indexOf(Tiles.WILDCARD);
        if (place < 0) {
            return Optional.empty();
        }
        char vowel = better.word().charAt(place);
        boolean triedThatVowel =
                played.indexOf(Tiles.WILDCARD) >= 0 && isEveryday(played.replace(Tiles.WILDCARD, vowel));
        if (triedThatVowel) {
            return Optional.empty();
        }
        return Optional.of(new Way(HandLesson.Reason.WILDCARDS_VOWEL, String.valueOf(vowel)));
    }

    private boolean isEveryday(String word) {
        return words.stream().anyMatch(spelling -> spelling.word().equals(word));
    }
}

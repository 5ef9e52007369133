package terminalwordle.games.scrabble;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.Predicate;
import terminalwordle.base.Audience;
import terminalwordle.bridge.Raw;
import terminalwordle.engine.game.Strength;
import terminalwordle.games.scrabble.rules.Hand;
import terminalwordle.games.scrabble.rules.LaidWord;
import terminalwordle.games.scrabble.rules.Strategies;
import terminalwordle.games.scrabble.rules.Tiles;
import terminalwordle.words.Dictionary;
import terminalwordle.words.Familiarity;
import terminalwordle.words.meanings.Meaning;

/**
 * What the program says about the words that it plays. All of it needs the dictionary, and the best play needs a search
 * too, so the full screen asks for it in the background.
 */
record Commentary(Dictionary dictionary, Audience reader) {
    private static final int LONGEST_EASY_WORD = 4;

    /** Returns a test for whether the computer knows a word at a level. */
    static Predicate<String> vocabulary(Strength level, Dictionary dictionary) {
        return switch (level) {
            case EASY -> word -> word.length() <= LONGEST_EASY_WORD && dictionary.wellKnown(word);
            case NORMAL -> dictionary::wellKnown;
            case BEST -> word -> true;
        };
    }

    String computer(Hand hand) {
        StringJoiner words = new StringJoiner(", ").setEmptyValue("nothing");
        for (LaidWord play : hand.plays()) {
            words.add("\"" + spelled(play.word()) + "\" for " + play.points());
        }
        return "The computer played " + words + ". Its total: " + hand.total() + " points.";
    }

    Hand bestPlay(String tiles) {
        return Strategies.best(tiles, dictionary, word -> true);
    }

    String best(Hand best) {
        return "Best possible: " + described(best);
    }

    /**
     * Tells what a person can learn from the best play: the meaning of its highest-scoring word and, if it uses a rare
     * word, the best play in everyday words.
     */
    List<String> lessons(Hand best, String tiles) {
        List<LaidWord> words = best.plays().stream().filter(LaidWord::valid).toList();
        if (words.isEmpty()) {
            return List.of();
        }
        List<String> lines = new ArrayList<>();
        lines.add(meaningOf(highestWord(best)));
        if (!words.stream().allMatch(this::isEveryday)) {
            Hand everyday = Strategies.best(tiles, dictionary, dictionary::wellKnown);
            lines.add("In everyday words: " + described(everyday));
        }
        return lines;
    }

    /** Returns a hand's highest-scoring word with a vowel in the wildcard's place, or empty text if it has no word. */
    String highestWord(Hand hand) {
        return hand.highestWord().map(play -> wordMeant(play.word())).orElse("");
    }

    private boolean isEveryday(LaidWord play) {
        return dictionary.wellKnown(wordMeant(play.word()));
    }

    private static String meaningOf(String word) {
        Optional<Meaning> meaning = Meaning.of(word);
        if (meaning.isEmpty()) {
            return word + ": too rare for our list of meanings";
        }
        return Raw.text(meaning.get().sentence());
    }

    /** Gives a hand's total and its turns. Tiles that are thrown away are named only if a word follows them. */
    private String described(Hand hand) {
        StringJoiner turns = new StringJoiner(", ").setEmptyValue("no word");
        List<String> thrownAway = new ArrayList<>();
        for (LaidWord play : hand.plays()) {
            if (!play.valid()) {
                thrownAway.add(play.word());
                continue;
            }
            String word = spelled(play.word());
            if (!thrownAway.isEmpty()) {
                turns.add("throw away " + String.join(" ", thrownAway));
                thrownAway.clear();
                if (reader == Audience.PERSON) {
                    word = "then play " + word;
                }
            }
            turns.add(word);
        }
        return hand.total() + " points (" + turns + ")";
    }

    /**
     * Spells a word with the wildcard's vowel in brackets, as in {@code qu[i]z}. Piped output keeps the star, unless the
     * star could be read as making one of the words that the program never shows.
     */
    String spelled(String word) {
        int wildcard = word.indexOf(Tiles.WILDCARD);
        if (wildcard < 0) {
            return word;
        }
        if (reader == Audience.SCRIPT && Tiles.readings(word).stream().allMatch(dictionary::mayShow)) {
            return word;
        }
        char vowel = wordMeant(word).charAt(wildcard);
        return word.replace("*", "[" + vowel + "]");
    }

    /** Picks the word that some tiles stand for: the most familiar one that they can be or, in a pipe, the first. */
    private String wordMeant(String tiles) {
        List<String> words = new ArrayList<>();
        for (String reading : Tiles.readings(tiles)) {
            if (dictionary.contains(reading) && dictionary.mayShow(reading)) {
                words.add(reading);
            }
        }
        if (words.isEmpty()) {
            return tiles;
        }
        if (reader == Audience.SCRIPT) {
            return words.get(0);
        }
        return Collections.min(words, Comparator.comparing(this::familiarity));
    }

    private Familiarity familiarity(String word) {
        return dictionary.grades(word.length()).familiarity(word);
    }
}

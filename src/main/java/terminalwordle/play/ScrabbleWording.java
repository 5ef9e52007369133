package terminalwordle.play;

import java.util.List;
import java.util.StringJoiner;
import terminalwordle.scrabble.Hand;
import terminalwordle.scrabble.Play;
import terminalwordle.scrabble.Round;
import terminalwordle.scrabble.Tiles;
import terminalwordle.words.Dictionary;
import terminalwordle.words.Lists;
import terminalwordle.words.Text;

/** What Scrabble says, in both front ends. */
public final class ScrabbleWording {
    public static final String WELCOME = "Welcome to Scrabble hands!";
    public static final String SUBSTITUTE = "Substitute a letter?";
    public static final String WHICH_LETTER = "Which letter?";
    public static final String REPLAY = "Replay this hand?";
    public static final String ONLY_TILES = "A word holds only letters and *. That cost nothing.";

    private ScrabbleWording() {}

    public static String hand(ScrabbleGame game) {
        return "Hand " + game.rounds().size() + " of " + game.setup().hands();
    }

    public static String cannotSubstitute(String entry) {
        return entry.equals("*")
                ? "The wildcard cannot be substituted."
                : Text.quoted(entry) + " is not a letter in your hand.";
    }

    /** What a substitution did, given the tiles before it. */
    public static String substituted(char letter, String before, Round after) {
        return Text.quoted(String.valueOf(letter)) + " became "
                + Text.quoted(String.valueOf(after.tiles().charAt(before.indexOf(letter)))) + ".";
    }

    static String taken(String word) {
        return "The computer played \"" + word + "\", so you cannot. That cost nothing.";
    }

    /** What came of the latest turn of a go. */
    public static String played(Hand hand) {
        Play play = Lists.last(hand.plays());
        String word = "\"" + play.word() + "\"";
        String total = " Total: " + hand.total() + " points.";
        return switch (play.verdict()) {
            case VALID -> word + " earned " + play.points() + " points." + total;
            case TOO_SHORT -> word + " is too short, and its tile is used up." + total;
            case NOT_IN_HAND -> word + " needs tiles that you do not hold; those you do are used up." + total;
            case NOT_A_WORD -> word + " is not in the dictionary, and its tiles are used up." + total;
        };
    }

    public static String computer(Hand hand, Dictionary dictionary) {
        StringJoiner words = new StringJoiner(", ").setEmptyValue("nothing");
        hand.plays().forEach(play -> words.add("\"" + offered(play.word(), dictionary) + "\" for " + play.points()));
        return "The computer played " + words + ". Its total: " + hand.total() + " points.";
    }

    public static String best(Hand best, Dictionary dictionary) {
        StringJoiner turns = new StringJoiner(", ").setEmptyValue("no word");
        String thrown = "";
        for (Play play : best.plays()) {
            if (play.valid()) {
                turns.add((thrown.isEmpty() ? "" : "throw away" + thrown + ", ") + offered(play.word(), dictionary));
            }
            thrown = play.valid() ? "" : thrown + " " + play.word();
        }
        return "Best possible: " + best.total() + " points (" + turns + ")";
    }

    /** A word that the program played. Where the wildcard could read as a word that is never shown, it names its vowel. */
    public static String offered(String word, Dictionary dictionary) {
        List<String> readings = Tiles.readings(word);
        if (readings.stream().allMatch(dictionary::mayShow)) {
            return word;
        }
        String meant = readings.stream()
                .filter(reading -> dictionary.contains(reading) && dictionary.mayShow(reading))
                .findFirst()
                .orElse(word);
        return word.contains("*") ? word.replace("*", "[" + meant.charAt(word.indexOf('*')) + "]") : word;
    }

    public static String handScore(Round round) {
        return "Score for this hand: " + round.score() + " points";
    }

    public static String standings(ScrabbleGame.Totals totals) {
        return "You: " + totals.player() + " points. Computer: " + totals.computer() + " points.";
    }

    public static String total(ScrabbleGame.Totals totals) {
        return "Total score over " + Text.count(totals.hands(), "hand") + ": " + totals.player();
    }

    public static String winner(ScrabbleGame.Totals totals) {
        return totals.player() == totals.computer()
                ? "It is a tie."
                : totals.player() > totals.computer() ? "You win!" : "The computer wins.";
    }
}

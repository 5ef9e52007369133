package terminalwordle.games.scrabble;

import java.util.List;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import terminalwordle.base.Lists;
import terminalwordle.base.Text;
import terminalwordle.bridge.Raw;
import terminalwordle.games.scrabble.rules.Hand;
import terminalwordle.games.scrabble.rules.LaidWord;
import terminalwordle.games.scrabble.rules.Round;
import terminalwordle.messages.Report;

/** What Scrabble says, in both front ends. */
final class ScrabbleWording {

    static final String SUBSTITUTE = "Substitute a letter?";
    static final String WHICH_LETTER = "Which letter?";
    static final String REPLAY = "Replay this hand?";
    static final String ONLY_TILES = "A word holds only letters and *. That cost nothing.";

    static final String NO_HINTS = "Scrabble has no hints, but the best play is shown after each hand.";

    private ScrabbleWording() {}

    static String hand(ScrabbleGame game) {
        return "Hand " + game.rounds().size() + " of " + game.setup().hands();
    }

    static String cannotSubstitute(String entry) {
        if (entry.equals("*")) {
            return "The wildcard cannot be substituted.";
        }
        return Text.quoted(entry) + " is not a letter in your hand.";
    }

    static String substituted(String letter, String drawn) {
        return Text.quoted(letter) + " became " + Text.quoted(drawn) + ".";
    }

    static String taken(String word) {
        return "The computer played \"" + word + "\", so you cannot. That cost nothing.";
    }

    /** Tells what came of the word that was laid last. */
    static String played(Hand hand) {
        LaidWord play = Lists.last(hand.plays());
        String word = "\"" + play.word() + "\"";
        String total = " Total: " + hand.total() + " points.";
        return switch (play.verdict()) {
            case VALID -> word + " earned " + play.points() + " points." + total;
            case TOO_SHORT -> word + " is too short, and its tile is used up." + total;
            case NOT_IN_HAND -> word + " needs tiles that you do not hold; those you do are used up." + total;
            case NOT_A_WORD -> word + " is not in the dictionary, and its tiles are used up." + total;
        };
    }

    /** Lists a go's words with their points, as in {@code fix 117, at 8}. */
    static String scores(Hand hand, UnaryOperator<String> spelling) {
        StringJoiner words = new StringJoiner(", ");
        for (LaidWord play : hand.plays()) {
            words.add(spelling.apply(play.word()) + " " + play.points());
        }
        return words.toString();
    }

    static String handScore(Round round) {
        return "Score for this hand: " + round.score() + " points";
    }

    static String standings(ScrabbleGame.Totals totals) {
        return "You: " + totals.player() + " points. Computer: " + totals.computer() + " points.";
    }

    static String total(ScrabbleGame.Totals totals) {
        return "Total score over " + Text.count(totals.hands(), "hand") + ": " + totals.player();
    }

    static String winner(ScrabbleGame game) {
        if (game.givenUp()) {
            return "You gave up, so the computer wins.";
        }
        ScrabbleGame.Totals totals = game.totals();
        if (totals.player() > totals.computer()) {
            return "You win!";
        }
        if (totals.player() < totals.computer()) {
            return "The computer wins.";
        }
        return "It is a tie.";
    }

    static Report help() {
        Report.Line aim = Report.Line.text(
                Raw.of(
                        "Make words of two or more letters from your tiles. Type * for the wildcard, which stands for a vowel. An invalid word scores nothing and still uses up its tiles."));
        Report.Line score = Report.Line.text(
                        Raw.of(
                                "Score = the tiles' values × (7 × length - 3 × tiles left over), and the multiplier is at least 1. Long words pay."))
                .spokenAs(
                        Raw.of(
                                "A word scores its tiles' values times a multiplier. That is 7 for each letter, less 3 for each tile left over, and at least 1. Long words pay."));
        Report.Line onceAHand = Report.Line.text(
                Raw.of(
                        "Once a hand you may substitute a letter before playing, and replay afterwards; the better score counts. The computer, if it plays, takes the best words that you left, and a replay cannot use its words."));
        Report.Line values = Report.Line.text(
                        Raw.of("Values: * 0; aeilnorstu 1; dg 2; bcmp 3; fhvwy 4; k 5; jx 8; qz 10."))
                .spokenAs(
                        Raw.of(
                                "Q and Z are worth 10. J and X, 8. K, 5. F, H, V, W and Y, 4. B, C, M and P, 3. D and G, 2. Any other letter is worth 1, and the wildcard nothing."));
        Report.Line gap = Report.Line.BLANK;
        return new Report(Raw.of("How to play Scrabble hands"), List.of(aim, gap, score, gap, onceAHand, gap, values));
    }
}

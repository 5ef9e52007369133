package terminalwordle.play;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import terminalwordle.wordle.Difficulty;
import terminalwordle.wordle.Rules;

/** Every game that a menu offers. */
public final class Catalogue {
    private Catalogue() {}

    /** {@code name} is what line mode's {@code :play} takes. */
    public record Item(String name, String title, String note, Request request) {}

    public static List<Item> games() {
        OptionalLong random = OptionalLong.empty();
        OptionalInt ask = OptionalInt.empty();
        return List.of(
                new Item("wordle", "Wordle", "six tries, five letters", Request.classic(Rules.STANDARD)),
                new Item(
                        "match",
                        "Match by wins",
                        "win enough games",
                        new Request.ForMatch(Rules.STANDARD, random, Match.Scoring.WINS, ask)),
                new Item(
                        "points",
                        "Match by points",
                        "fewer tries score more",
                        new Request.ForMatch(Rules.STANDARD, random, Match.Scoring.POINTS, ask)),
                new Item(
                        "hangman",
                        "Hangman",
                        "one letter at a time",
                        new Request.ForHangman(random, Optional.empty(), false, 0)),
                new Item(
                        "two-player",
                        "Hangman for two",
                        "one types the secret",
                        new Request.ForHangman(random, Optional.empty(), true, 0)),
                new Item("scrabble", "Scrabble hands", "words from your tiles", scrabble(false)),
                new Item("versus", "Scrabble duel", "against the computer", scrabble(true)));
    }

    public static List<Item> variants() {
        List<Item> items = new ArrayList<>();
        for (int length : new int[] {4, 6, 7, 8}) {
            items.add(new Item(
                    length + "-letters", length + " letters", "", Request.classic(Rules.STANDARD.withLength(length))));
        }
        for (int boards : new int[] {2, 4}) {
            Rules rules = new Rules(5, Rules.usualTries(boards), boards, Difficulty.NORMAL);
            items.add(new Item(
                    boards + "-boards",
                    boards + " boards",
                    boards + " words, " + rules.tries() + " tries",
                    Request.classic(rules)));
        }
        items.add(new Item(
                "absurd",
                "Absurd",
                "the word dodges you",
                Request.classic(new Rules(5, Rules.UNLIMITED, 1, Difficulty.NORMAL))));
        items.add(new Item("tries", "Your own tries", "from 1 to 20", new Request.OwnTries(Rules.STANDARD)));
        items.add(new Item("code", "Challenge", "play a friend's code", new Request.EnterCode()));
        return items;
    }

    private static Request scrabble(boolean versus) {
        return new Request.ForScrabble(
                OptionalLong.empty(),
                OptionalInt.empty(),
                OptionalInt.empty(),
                Optional.empty(),
                versus,
                ScrabbleGame.Totals.NONE);
    }
}

package terminalwordle.games.wordle.coach;

import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import terminalwordle.base.Letters;
import terminalwordle.base.Mark;
import terminalwordle.base.Text;
import terminalwordle.games.wordle.rules.Board;
import terminalwordle.games.wordle.rules.Clue;

/** What a person can learn from one guess, in one sentence. */
public record Takeaway(Optional<Slip> slip, String sentence) {
    /** The habits that cost tries. Each is named only where it did. */
    public enum Slip {
        GRAY_AGAIN("using a gray letter again"),
        YELLOW_UNMOVED("leaving a yellow letter where it was"),
        ONE_BY_ONE("guessing one by one among words that differ in one letter"),
        KNOWN_LETTER("spending a place on a letter that is already green"),
        NO_CHANCE("playing a word that cannot win, when one that could is better"),
        LONG_SHOT("trying an unlikely word before a likely one"),
        DOUBLE_LETTER("doubling a letter while there are new ones to try");

        private final String habit;

        Slip(String habit) {
            this.habit = habit;
        }

        public String habit() {
            return habit;
        }
    }

    private static final int MANY_WORDS = 20;

    public static Takeaway of(Rating rating) {
        if (rating.sound()) {
            return new Takeaway(Optional.empty(), praise(rating));
        }
        String why = comparison(rating);
        for (Slip slip : Slip.values()) {
            Optional<String> evidence = evidence(slip, rating);
            if (evidence.isPresent()) {
                return new Takeaway(Optional.of(slip), evidence.get() + "; " + why);
            }
        }
        return new Takeaway(Optional.empty(), Text.capitalised(why));
    }

    private static String praise(Rating rating) {
        if (rating.forced()) {
            return "Only one word was left, and you found it.";
        }
        if (rating.lastTry() || (rating.couldWin() && rating.before().size() == 2)) {
            return "Well chosen: no word had a better chance.";
        }
        if (rating.earlier().isEmpty()) {
            return "A fine opener: the coach has none that is really better.";
        }
        int groups = rating.before().split(rating.clue().guess()).size();
        String split = "the " + rating.before().size() + " words "
                + (groups == rating.before().size() ? "all apart" : "apart in " + groups + " groups");
        return rating.couldWin()
                ? "Well played: it could win, and it tells " + split + "."
                : "Well played: it could not win, but it tells " + split + ".";
    }

    /** Why the coach's choice was better. */
    private static String comparison(Rating rating) {
        String better = Text.quoted(rating.choice().word());
        double chance = rating.before().chanceOf(rating.choice().word());
        if (rating.before().size() == 1) {
            return better + " was the only word left.";
        }
        if (!rating.lastTry() && rating.played().risk() > rating.choice().risk() + 0.05) {
            return better + " would have cut the risk of losing from "
                    + Text.percent(rating.played().risk()) + " to "
                    + Text.percent(rating.choice().risk()) + ".";
        }
        if (rating.lastTry()
                || chance >= 0.25 + rating.before().chanceOf(rating.clue().guess())) {
            return better + " had a chance of " + Text.percent(chance) + " to win at once.";
        }
        String coachs = wordsLeft(rating, rating.choice().word());
        String yours = wordsLeft(rating, rating.clue().guess());
        return Double.parseDouble(coachs) < Double.parseDouble(yours)
                ? better + " leaves " + coachs + " words on average, where yours leaves " + yours + "."
                : better + " saves " + Text.decimal(rating.cost(), 1)
                        + " of a try on average, since what it leaves is easier to finish.";
    }

    private static String wordsLeft(Rating rating, String guess) {
        double words = 0;
        for (Candidates.Group group : rating.before().split(guess)) {
            words += group.clue().solved() ? 0 : group.chance() * group.words().size();
        }
        return Text.decimal(words, words < 10 ? 1 : 0);
    }

    private static Optional<String> evidence(Slip slip, Rating rating) {
        String guess = rating.clue().guess();
        double chance = rating.before().chanceOf(guess);
        double best = rating.before().chanceOf(rating.choice().word());
        return switch (slip) {
            case GRAY_AGAIN ->
                letter(rating, place -> known(rating, guess.charAt(place)) == Mark.GRAY)
                        .map(letter -> letter + " was already gray, so it could tell you nothing");
            case YELLOW_UNMOVED ->
                letter(rating, place -> seenAt(rating, place, Mark.YELLOW))
                        .map(letter -> letter + " had been yellow in that very place, so it had to move");
            case ONE_BY_ONE -> trap(rating).map(pattern -> "Too many words fit " + pattern + " to try them one by one");
            case KNOWN_LETTER ->
                letter(rating, place -> chance == 0 && best < 0.25 && seenAt(rating, place, Mark.GREEN))
                        .map(letter -> "It could not win, so the green " + letter + " took the place of a new letter");
            case NO_CHANCE ->
                Optional.of("It could not be the answer")
                        .filter(text -> chance == 0 && (best >= 0.25 || rating.lastTry()));
            case LONG_SHOT ->
                Optional.of("It fitted, but it is an unlikely answer").filter(text -> chance > 0 && best > 3 * chance);
            case DOUBLE_LETTER ->
                letter(
                                rating,
                                place -> rating.before().size() > MANY_WORDS
                                        && guess.indexOf(guess.charAt(place)) < place)
                        .map(letter -> "A second " + letter + " tells less than a new letter");
        };
    }

    /** The first letter of the guess whose place passes a test. */
    private static Optional<String> letter(Rating rating, IntPredicate test) {
        String guess = rating.clue().guess();
        return IntStream.range(0, guess.length())
                .filter(test)
                .mapToObj(place -> Letters.upper(guess.charAt(place)))
                .findFirst();
    }

    private static Mark known(Rating rating, char letter) {
        return new Board(List.of(), rating.earlier())
                .mark(letter, rating.earlier().size());
    }

    private static boolean seenAt(Rating rating, int place, Mark mark) {
        char letter = rating.clue().guess().charAt(place);
        return rating.earlier().stream()
                .anyMatch(clue -> clue.guess().charAt(place) == letter && clue.mark(place) == mark);
    }

    /** A pattern such as {@code _IGHT}, if a miss would most likely leave several words that differ only in its blank. */
    private static Optional<String> trap(Rating rating) {
        Candidates.Group largest = rating.before().split(rating.clue().guess()).get(0);
        Clue clue = largest.clue();
        boolean trapped = rating.couldWin()
                && !rating.lastTry()
                && largest.words().size() >= 2
                && largest.chance() > 0.5
                && Integer.bitCount(clue.greens()) == clue.length() - 1;
        StringBuilder pattern = new StringBuilder(Letters.upper(clue.guess()));
        return trapped
                ? Optional.of(pattern.replace(
                                clue.pattern().indexOf('.'), clue.pattern().indexOf('.') + 1, "_")
                        .toString())
                : Optional.empty();
    }
}

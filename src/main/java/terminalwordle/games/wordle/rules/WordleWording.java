package terminalwordle.games.wordle.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import terminalwordle.base.Letters;
import terminalwordle.base.Text;

/** What Wordle says, in both front ends. */
public final class WordleWording {

    private WordleWording() {}

    public static String welcome(Rules rules) {
        String length = rules.length() + "-letter word";
        boolean vowelSound = rules.length() == 8 || rules.length() == 11 || rules.length() == 18;
        String words = rules.boards() == 1
                ? (vowelSound ? "an " : "a ") + length
                : (rules.boards() == 2 ? "two " : "four ") + length + "s";
        String chances = rules.absurd() ? "unlimited chances" : Text.count(rules.tries(), "chance");
        return "Welcome to Wordle! You have " + chances + " to guess " + words + ".";
    }

    public static String verdict(Wordle wordle) {
        List<String> words = new ArrayList<>();
        for (Board board : wordle.boards()) {
            if (wordle.won() || !board.solved()) {
                words.add(Text.quoted(wordle.rules().language().spelled(board.answer())));
            }
        }
        String listed = Text.listed(words, "and");
        if (wordle.won()) {
            return "Congratulations! You guessed " + listed + " correctly.";
        }
        return "Unfortunate! The " + (words.size() == 1 ? "word was " : "words were ") + listed + ".";
    }

    public static String refusal(Refusal refusal, Rules rules) {
        if (refusal instanceof Refusal.IgnoresClue ignored) {
            return demand(ignored.demand());
        }
        return switch ((Refusal.Fault) refusal) {
            case NOT_LETTERS -> "Letters only";
            case TOO_SHORT -> "Not enough letters";
            case TOO_LONG -> "Only " + rules.length() + "-letter words";
            case UNKNOWN_WORD -> "Not in word list";
        };
    }

    private static String demand(Demand demand) {
        if (demand instanceof Demand.At at) {
            return place(at.place()) + " must be " + Letters.upper(at.letter());
        }
        if (demand instanceof Demand.NotAt notAt) {
            return place(notAt.place()) + " cannot be " + Letters.upper(notAt.letter());
        }
        if (demand instanceof Demand.AtLeast least) {
            return "Guess must contain "
                    + (least.copies() == 1
                            ? Letters.upper(least.letter())
                            : Text.count(least.copies(), Letters.upper(least.letter())));
        }
        Demand.AtMost most = (Demand.AtMost) demand;
        String letter = Letters.upper(most.letter());
        return most.copies() == 0
                ? "Guess cannot contain " + letter
                : "Guess can contain only " + Text.count(most.copies(), letter);
    }

    /** {@code 2nd letter}, for a place counted from 0. */
    public static String place(int place) {
        return (place + 1) + (place < 3 ? List.of("st", "nd", "rd").get(place) : "th") + " letter";
    }

    public static String mode(Difficulty difficulty) {
        return switch (difficulty) {
            case NORMAL -> "";
            case HARD -> "Hard mode";
            case STRICT -> "Strict mode";
        };
    }

    /** The notice for a difficulty that is too high for a game already begun. */
    public static Optional<String> postponed(Wordle wordle, Difficulty wanted) {
        boolean higher = wordle.rules()
                        .withDifficulty(wanted)
                        .difficulty()
                        .compareTo(wordle.rules().difficulty())
                > 0;
        return higher
                ? Optional.of(mode(wanted) + " applies from the next game, since this one has begun.")
                : Optional.empty();
    }

    public static String attempt(Wordle wordle) {
        return "Attempt " + (wordle.guesses().size() + 1)
                + (wordle.rules().absurd() ? "" : "/" + wordle.rules().tries());
    }

    /** What stands before anything said about one of several boards. */
    public static String boardLabel(Wordle wordle, int board) {
        return wordle.boards().size() == 1 ? "" : "Board " + (board + 1) + ": ";
    }

    /** How rules differ from the standard ones, such as {@code 6 letters} and {@code 2 boards}. */
    public static List<String> variant(Rules rules) {
        List<String> parts = new ArrayList<>();
        if (!rules.language().english() && !rules.language().custom()) {
            parts.add(rules.language().name());
        }
        if (rules.length() != Rules.STANDARD.length()) {
            parts.add(rules.length() + " letters");
        }
        if (rules.boards() > 1) {
            parts.add(rules.boards() + " boards");
        }
        if (rules.tries() != Rules.usualTries(rules.boards())) {
            parts.add(Text.count(rules.tries(), "try", "tries"));
        }
        return parts;
    }

    /** What identifies a game: a name, and how its rules differ from the standard ones. */
    public static List<String> facts(Rules rules, String... names) {
        List<String> facts = new ArrayList<>(List.of(names));
        facts.addAll(List.of(String.join(", ", variant(rules)), mode(rules.difficulty())));
        facts.removeAll(List.of(""));
        return facts;
    }
}

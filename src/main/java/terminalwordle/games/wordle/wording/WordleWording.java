package terminalwordle.games.wordle.wording;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import terminalwordle.base.Letters;
import terminalwordle.base.Text;
import terminalwordle.bridge.Raw;
import terminalwordle.games.wordle.rules.Board;
import terminalwordle.games.wordle.rules.Demand;
import terminalwordle.games.wordle.rules.Difficulty;
import terminalwordle.games.wordle.rules.Refusal;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.games.wordle.rules.Wordle;
import terminalwordle.messages.Message;

/** What Wordle says, in both front ends. */
public final class WordleWording {
    private static final List<String> NUMBER_NAMES =
            List.of("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine");

    private WordleWording() {}

    public static String welcome(Rules rules) {
        return "Welcome to Wordle! You have " + chances(rules) + " to guess " + hiddenWords(rules) + ".";
    }

    private static String chances(Rules rules) {
        if (rules.absurd()) {
            return "unlimited chances";
        }
        return Text.count(rules.tries(), "chance");
    }

    /** Says what there is to find, such as {@code a 5-letter word} or {@code two 5-letter words}. */
    private static String hiddenWords(Rules rules) {
        int length = rules.length();
        if (rules.boards() > 1) {
            return spelledOut(rules.boards()) + " " + length + "-letter words";
        }
        boolean startsWithVowelSound = length == 8 || length == 11 || length == 18;
        if (startsWithVowelSound) {
            return "an " + length + "-letter word";
        }
        return "a " + length + "-letter word";
    }

    private static String spelledOut(int number) {
        if (number < NUMBER_NAMES.size()) {
            return NUMBER_NAMES.get(number);
        }
        return Integer.toString(number);
    }

    /** A win names every answer, and a loss names those that were not found. */
    public static String verdict(Wordle wordle) {
        if (wordle.won()) {
            return "Congratulations! You guessed " + answersOf(wordle.boards(), wordle.rules()) + " correctly.";
        }
        return "Unfortunate! " + Raw.text(missed(wordle));
    }

    /** Names the answers that have not been found. */
    public static Message missed(Wordle wordle) {
        List<Board> unsolved =
                wordle.boards().stream().filter(board -> !board.solved()).toList();
        if (unsolved.size() == 1) {
            return Raw.of("The word was " + answersOf(unsolved, wordle.rules()) + ".");
        }
        return Raw.of("The words were " + answersOf(unsolved, wordle.rules()) + ".");
    }

    private static String answersOf(List<Board> boards, Rules rules) {
        List<String> words = new ArrayList<>();
        for (Board board : boards) {
            words.add(Text.quoted(rules.language().spelled(board.answer())));
        }
        return Text.listed(words, "and");
    }

    /** Words a demand as what its clue shows about the answer, such as {@code the 2nd letter is R}. */
    public static Message fact(Demand demand) {
        if (demand instanceof Demand.At at) {
            return Raw.of("the " + Raw.text(place(at.place())) + " is " + Letters.upper(at.letter()));
        }
        if (demand instanceof Demand.NotAt notAt) {
            return Raw.of("the " + Raw.text(place(notAt.place())) + " is not " + Letters.upper(notAt.letter()));
        }
        if (demand instanceof Demand.AtLeast least) {
            String letter = Letters.upper(least.letter());
            if (least.copies() == 1) {
                return Raw.of(letter + " is in the word");
            }
            return Raw.of(letter + " is in the word at least " + times(least.copies()));
        }
        if (demand instanceof Demand.AtMost most) {
            String letter = Letters.upper(most.letter());
            if (most.copies() == 0) {
                return Raw.of(letter + " is not in the word");
            }
            return Raw.of(letter + " is in the word only " + times(most.copies()));
        }
        throw new IllegalStateException("unknown demand: " + demand);
    }

    private static String times(int count) {
        return switch (count) {
            case 1 -> "once";
            case 2 -> "twice";
            default -> count + " times";
        };
    }

    public static Message refusal(Refusal refusal, Rules rules) {
        if (refusal instanceof Refusal.IgnoresClue ignored) {
            return Raw.of(demand(ignored.demand()));
        }
        if (refusal instanceof Refusal.Fault fault) {
            return switch (fault) {
                case NOT_LETTERS -> Raw.of("Letters only");
                case TOO_SHORT -> Raw.of("Not enough letters");
                case TOO_LONG -> Raw.of("Only " + rules.length() + "-letter words");
                case UNKNOWN_WORD -> Raw.of("Not in word list");
            };
        }
        throw new IllegalStateException("unknown refusal: " + refusal);
    }

    private static String demand(Demand demand) {
        if (demand instanceof Demand.At at) {
            return Raw.text(place(at.place())) + " must be " + Letters.upper(at.letter());
        }
        if (demand instanceof Demand.NotAt notAt) {
            return Raw.text(place(notAt.place())) + " cannot be " + Letters.upper(notAt.letter());
        }
        if (demand instanceof Demand.AtLeast least) {
            String letter = Letters.upper(least.letter());
            if (least.copies() == 1) {
                return "Guess must contain " + letter;
            }
            return "Guess must contain " + Text.count(least.copies(), letter);
        }
        if (demand instanceof Demand.AtMost most) {
            String letter = Letters.upper(most.letter());
            if (most.copies() == 0) {
                return "Guess cannot contain " + letter;
            }
            return "Guess can contain only " + Text.count(most.copies(), letter);
        }
        throw new IllegalStateException("unknown demand: " + demand);
    }

    /** Names a place that is counted from 0, so that place 1 is the {@code 2nd letter}. */
    public static Message place(int place) {
        return switch (place) {
            case 0 -> Raw.of("1st letter");
            case 1 -> Raw.of("2nd letter");
            case 2 -> Raw.of("3rd letter");
            default -> Raw.of((place + 1) + "th letter");
        };
    }

    /** The name of a difficulty. It is empty for the normal one, which is never announced. */
    public static Message mode(Difficulty difficulty) {
        return switch (difficulty) {
            case NORMAL -> Message.NONE;
            case HARD -> Raw.of("Hard mode");
            case STRICT -> Raw.of("Strict mode");
        };
    }

    /** The notice for a difficulty that is too high for a game already begun. */
    public static Optional<String> postponed(Wordle wordle, Difficulty wanted) {
        Rules current = wordle.rules();
        Difficulty next = current.withDifficulty(wanted).difficulty();
        if (next.compareTo(current.difficulty()) <= 0) {
            return Optional.empty();
        }
        return Optional.of(Raw.text(mode(wanted)) + " applies from the next game, since this one has begun.");
    }

    public static String attempt(Wordle wordle) {
        int number = wordle.guesses().size() + 1;
        if (wordle.rules().absurd()) {
            return "Attempt " + number;
        }
        return "Attempt " + number + "/" + wordle.rules().tries();
    }

    /** What stands before anything said about one of several boards. A single board needs no label. */
    public static Message boardLabel(Wordle wordle, int board) {
        if (wordle.boards().size() == 1) {
            return Message.NONE;
        }
        return Raw.of("Board " + (board + 1) + ": ");
    }

    /** How rules differ from the standard ones, such as {@code 6 letters} and {@code 2 boards}. */
    public static List<Message> variant(Rules rules) {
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
        return Raw.of(parts);
    }

    /** What identifies a game: its names, and how its rules differ from the standard ones. Empty facts are left out. */
    public static List<Message> facts(Rules rules, Message... names) {
        List<String> facts = new ArrayList<>(Raw.text(List.of(names)));
        facts.add(String.join(", ", Raw.text(variant(rules))));
        facts.add(Raw.text(mode(rules.difficulty())));
        facts.removeAll(List.of(""));
        return Raw.of(facts);
    }
}

package terminalwordle.games.wordle.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import terminalwordle.base.Mark;
import terminalwordle.base.Text;
import terminalwordle.bridge.Raw;
import terminalwordle.games.wordle.rules.Board;
import terminalwordle.games.wordle.rules.ClueSheet;
import terminalwordle.games.wordle.rules.Demand;
import terminalwordle.games.wordle.rules.HintedLetter;
import terminalwordle.games.wordle.rules.PlayableWords;
import terminalwordle.games.wordle.rules.Wordle;
import terminalwordle.games.wordle.wording.WordleWording;
import terminalwordle.messages.Message;
import terminalwordle.words.alphabet.Alphabet;

/** The coach's hints, in words. */
public final class Hints {
    public static final int LEVELS = 3;
    public static final int LEVEL_OF_THE_LETTER = 2;

    private Hints() {}

    /**
     * The first hint counts the words that fit, the second gives a letter, and later ones give the best guess, which
     * allows for that letter.
     */
    public static Message of(Wordle wordle, int level, PlayableWords words, Optional<HintedLetter> letter) {
        return switch (level) {
            case 1 -> Raw.of(count(wordle, words));
            case LEVEL_OF_THE_LETTER -> Raw.of(letterInWords(wordle, letter));
            default -> Raw.of(bestGuess(wordle, words, letter));
        };
    }

    private static String count(Wordle wordle, PlayableWords words) {
        Vocabulary vocabulary = Vocabulary.forHints(words, wordle);
        StringJoiner counts = new StringJoiner(" ");
        for (Board board : unsolved(wordle)) {
            int fitting = vocabulary.candidates(board.clues()).size();
            String noun = vocabulary.listKnown() ? "answer" : "dictionary word";
            counts.add(label(wordle, board) + stillFitting(fitting, noun));
        }
        if (vocabulary.listKnown()) {
            counts.add("Hints count only this game's list.");
        }
        return counts.toString();
    }

    private static String stillFitting(int count, String noun) {
        if (count == 1) {
            return "1 " + noun + " still fits.";
        }
        return count + " " + noun + "s still fit.";
    }

    /** Finds a letter that the player has not found or, failing that, the place of one. */
    public static Optional<HintedLetter> newLetter(Wordle wordle) {
        Board board = unsolved(wordle).get(0);
        int number = wordle.boards().indexOf(board);
        String answer = board.answer();
        for (char letter : answer.toCharArray()) {
            Demand inTheWord = new Demand.AtLeast(1, letter);
            boolean tried = board.mark(letter, board.clues().size()) != Mark.NONE;
            if (!tried && isCertain(inTheWord, board)) {
                return Optional.of(new HintedLetter(number, inTheWord));
            }
        }
        for (int place = 0; place < answer.length(); place++) {
            Demand inPlace = new Demand.At(place, answer.charAt(place));
            boolean seen = board.clues().stream().anyMatch(clue -> inPlace.metBy(clue.guess()));
            if (!seen && isCertain(inPlace, board)) {
                return Optional.of(new HintedLetter(number, inPlace));
            }
        }
        return Optional.empty();
    }

    private static String letterInWords(Wordle wordle, Optional<HintedLetter> letter) {
        Board board = unsolved(wordle).get(0);
        if (letter.isPresent()) {
            return label(wordle, board)
                    + sentence(letter.get().fact(), wordle.rules().alphabet());
        }
        if (board.answers().size() > 1) {
            return "No new letter is certain yet: the word is still dodging.";
        }
        return label(wordle, board) + "You have seen every letter in its place.";
    }

    private static String sentence(Demand fact, Alphabet alphabet) {
        if (fact instanceof Demand.AtLeast least) {
            return "The word contains " + alphabet.capital(least.letter()) + ".";
        }
        if (fact instanceof Demand.At at) {
            return "The " + Raw.text(WordleWording.place(at.place())) + " is " + alphabet.capital(at.letter()) + ".";
        }
        throw new IllegalStateException("no hint gives " + fact);
    }

    /** The absurd opponent may still be hiding several answers, and a hint has to be true of them all. */
    private static boolean isCertain(Demand fact, Board board) {
        return board.answers().stream().allMatch(fact::metBy);
    }

    private static String bestGuess(Wordle wordle, PlayableWords words, Optional<HintedLetter> letter) {
        Vocabulary vocabulary = Vocabulary.forHints(words, wordle);
        Coach coach = new Coach(vocabulary);
        List<OpenBoard> boards = new ArrayList<>(coach.openBoards(ClueSheet.of(wordle)));
        // The opener comes from a book that knows no letter, so before the first guess the hint stays as it is.
        if (letter.isPresent() && !wordle.guesses().isEmpty()) {
            boards.replaceAll(board -> board.knowing(letter.get()));
        }
        String advice = "Try " + Text.quoted(coach.suggestions(boards, 1).get(0).word());
        String source = vocabulary.listKnown() ? " on this game's list" : "";
        if (boards.size() > 1) {
            String all = boards.size() == 2 ? "both" : "all " + boards.size();
            return advice + " (the best for " + all + " open boards, by the words" + source + ").";
        }
        int fitting = boards.get(0).candidates().size();
        String count = Text.count(fitting, "word" + source + " fits", "words" + source + " fit");
        return Raw.text(WordleWording.boardLabel(wordle, boards.get(0).number())) + advice + " (" + count + ").";
    }

    private static List<Board> unsolved(Wordle wordle) {
        return wordle.boards().stream().filter(board -> !board.solved()).toList();
    }

    private static String label(Wordle wordle, Board board) {
        return Raw.text(WordleWording.boardLabel(wordle, wordle.boards().indexOf(board)));
    }
}

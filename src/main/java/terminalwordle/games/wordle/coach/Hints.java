package terminalwordle.games.wordle.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import terminalwordle.base.Mark;
import terminalwordle.games.wordle.rules.Board;
import terminalwordle.games.wordle.rules.ClueSheet;
import terminalwordle.games.wordle.rules.Demand;
import terminalwordle.games.wordle.rules.HintedLetter;
import terminalwordle.games.wordle.rules.PlayableWords;
import terminalwordle.games.wordle.rules.Wordle;
import terminalwordle.messages.As;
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
            case 1 -> count(wordle, words);
            case LEVEL_OF_THE_LETTER -> letterInWords(wordle, letter);
            default -> bestGuess(wordle, words, letter);
        };
    }

    private static Message count(Wordle wordle, PlayableWords words) {
        Vocabulary vocabulary = Vocabulary.forHints(words, wordle);
        List<Message> sentences = new ArrayList<>();
        for (Board board : unsolved(wordle)) {
            sentences.add(about(board, wordle, stillFitting(board, vocabulary)));
        }
        if (vocabulary.listKnown()) {
            sentences.add(CoachSays.HINTS_COUNT_THE_LIST);
        }
        return As.spaced(sentences);
    }

    private static Message stillFitting(Board board, Vocabulary vocabulary) {
        Message fitting = As.count(vocabulary.candidates(board.clues()).size());
        if (vocabulary.listKnown()) {
            return CoachSays.ANSWERS_STILL_FIT.with(fitting);
        }
        return CoachSays.DICTIONARY_WORDS_STILL_FIT.with(fitting);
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

    private static Message letterInWords(Wordle wordle, Optional<HintedLetter> letter) {
        Board board = unsolved(wordle).get(0);
        if (letter.isPresent()) {
            return about(
                    board, wordle, sentence(letter.get().fact(), wordle.rules().alphabet()));
        }
        if (board.answers().size() > 1) {
            return CoachSays.STILL_DODGING;
        }
        return about(board, wordle, CoachSays.EVERY_LETTER_SEEN);
    }

    private static Message sentence(Demand fact, Alphabet alphabet) {
        if (fact instanceof Demand.AtLeast least) {
            return CoachSays.WORD_CONTAINS.with(As.letter(alphabet.shown(least.letter())));
        }
        if (fact instanceof Demand.At at) {
            return CoachSays.LETTER_IN_PLACE.with(As.count(at.place() + 1), As.letter(alphabet.shown(at.letter())));
        }
        throw new IllegalStateException("no hint gives " + fact);
    }

    /** The absurd opponent may still be hiding several answers, and a hint has to be true of them all. */
    private static boolean isCertain(Demand fact, Board board) {
        return board.answers().stream().allMatch(fact::metBy);
    }

    private static Message bestGuess(Wordle wordle, PlayableWords words, Optional<HintedLetter> letter) {
        Vocabulary vocabulary = Vocabulary.forHints(words, wordle);
        Coach coach = new Coach(vocabulary);
        List<OpenBoard> boards = new ArrayList<>(coach.openBoards(ClueSheet.of(wordle)));
        // The opener comes from a book that knows no letter, so before the first guess the hint stays as it is.
        if (letter.isPresent() && !wordle.guesses().isEmpty()) {
            boards.replaceAll(board -> board.knowing(letter.get()));
        }
        Message guess = wordle.rules()
                .language()
                .word(coach.suggestions(boards, 1).get(0).word());
        if (boards.size() > 1) {
            return tryOnAllBoards(guess, As.count(boards.size()), vocabulary);
        }
        Message fitting = As.count(boards.get(0).candidates().size());
        return about(unsolved(wordle).get(0), wordle, tryOnOneBoard(guess, fitting, vocabulary));
    }

    private static Message tryOnAllBoards(Message guess, Message boards, Vocabulary vocabulary) {
        if (vocabulary.listKnown()) {
            return CoachSays.TRY_ON_BOARDS_BY_THE_LIST.with(guess, boards);
        }
        return CoachSays.TRY_ON_BOARDS.with(guess, boards);
    }

    private static Message tryOnOneBoard(Message guess, Message fitting, Vocabulary vocabulary) {
        if (vocabulary.listKnown()) {
            return CoachSays.TRY_BY_THE_LIST.with(guess, fitting);
        }
        return CoachSays.TRY.with(guess, fitting);
    }

    private static List<Board> unsolved(Wordle wordle) {
        return wordle.boards().stream().filter(board -> !board.solved()).toList();
    }

    /** Names the board that a sentence is about, if the game has more than one. */
    private static Message about(Board board, Wordle wordle, Message sentence) {
        if (wordle.boards().size() == 1) {
            return sentence;
        }
        return CoachSays.ON_BOARD.with(As.count(wordle.boards().indexOf(board) + 1), sentence);
    }
}

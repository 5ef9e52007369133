package terminalwordle.games.wordle.lines;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import terminalwordle.base.Letters;
import terminalwordle.base.Mark;
import terminalwordle.games.wordle.rules.Clue;
import terminalwordle.games.wordle.rules.Wordle;
import terminalwordle.games.wordle.wording.WordleWording;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.words.alphabet.Alphabet;

/** Tells the colours of one guess to a listener. */
final class SpokenColours {
    /** With more boards than this, only the letters that are not gray are named, or a turn would take too long to hear. */
    private static final int MOST_BOARDS_IN_FULL = 2;

    private static final int MOST_LETTERS_NAMED = 10;
    private static final int SHORTEST_RUN_COUNTED = 3;

    private SpokenColours() {}

    static Message ofRow(Wordle wordle, int row) {
        Alphabet alphabet = wordle.rules().alphabet();
        if (wordle.boards().size() == 1) {
            return onOneBoard(wordle.clues().get(row), alphabet);
        }
        SortedMap<Integer, Clue> clues = new TreeMap<>();
        for (int number = 0; number < wordle.boards().size(); number++) {
            List<Clue> own = wordle.boards().get(number).clues();
            if (row < own.size()) {
                clues.put(number, own.get(row));
            }
        }
        List<Message> sentences = new ArrayList<>();
        clues.forEach((number, clue) -> {
            Message news = onOneOfSeveral(clue, clues.size(), alphabet);
            if (!news.isEmpty()) {
                sentences.add(WordleLinesSays.NEWS_OF_A_BOARD.with(WordleWording.onBoard(wordle, number, news)));
            }
        });
        if (sentences.isEmpty()) {
            return WordleLinesSays.ALL_GRAY;
        }
        return As.spaced(sentences);
    }

    private static Message onOneBoard(Clue clue, Alphabet alphabet) {
        if (clue.length() > MOST_LETTERS_NAMED) {
            return inOrder(clue);
        }
        return As.colours(alphabet.shown(clue.guess()), clue.marks());
    }

    private static Message onOneOfSeveral(Clue clue, int boardsInPlay, Alphabet alphabet) {
        if (clue.solved()) {
            return WordleLinesSays.SOLVED;
        }
        if (boardsInPlay <= MOST_BOARDS_IN_FULL) {
            return inOrder(clue);
        }
        return hits(clue, alphabet);
    }

    /** Names the colours from left to right, and counts a long run of one, as in {@code green, 3 gray, yellow}. */
    private static Message inOrder(Clue clue) {
        List<Message> colours = new ArrayList<>();
        int place = 0;
        while (place < clue.length()) {
            Mark mark = clue.mark(place);
            int run = 1;
            while (place + run < clue.length() && clue.mark(place + run) == mark) {
                run++;
            }
            if (run < SHORTEST_RUN_COUNTED) {
                colours.add(As.colour(mark));
                place++;
            } else {
                colours.add(WordleLinesSays.RUN_OF_A_COLOUR.with(As.count(run), As.colour(mark)));
                place += run;
            }
        }
        return As.commas(colours);
    }

    /** Names the green letters and then the yellow ones. It is empty if all are gray. */
    private static Message hits(Clue clue, Alphabet alphabet) {
        List<Message> colours = new ArrayList<>();
        for (Mark mark : List.of(Mark.GREEN, Mark.YELLOW)) {
            List<Message> letters = new ArrayList<>();
            for (int place = 0; place < clue.length(); place++) {
                if (clue.mark(place) == mark) {
                    letters.add(letterAt(place, clue.guess(), alphabet));
                }
            }
            if (!letters.isEmpty()) {
                colours.add(WordleLinesSays.LETTERS_OF_A_COLOUR.with(As.colour(mark), As.commas(letters)));
            }
        }
        return As.semicolons(colours);
    }

    /** A letter that the guess has more than once is told from its copies by its place, as in {@code E at 4}. */
    private static Message letterAt(int place, String guess, Alphabet alphabet) {
        char letter = guess.charAt(place);
        if (Letters.count(guess, letter) == 1) {
            return As.letter(alphabet.shown(letter));
        }
        return WordleLinesSays.LETTER_AT.with(As.letterBeforeAWord(alphabet.shown(letter)), As.count(place + 1L));
    }
}

package terminalwordle.games.wordle.lines;

import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.StringJoiner;
import java.util.TreeMap;
import terminalwordle.base.Letters;
import terminalwordle.base.Mark;
import terminalwordle.bridge.Raw;
import terminalwordle.games.wordle.rules.Clue;
import terminalwordle.games.wordle.rules.Wordle;
import terminalwordle.games.wordle.wording.WordleWording;
import terminalwordle.output.SpokenReport;
import terminalwordle.output.Squares;
import terminalwordle.words.alphabet.Alphabet;

/** Tells the colours of one guess to a listener. */
final class SpokenColours {
    /** With more boards than this, only the letters that are not gray are named, or a turn would take too long to hear. */
    private static final int MOST_BOARDS_IN_FULL = 2;

    private static final int MOST_LETTERS_NAMED = 10;
    private static final int SHORTEST_RUN_COUNTED = 3;

    private SpokenColours() {}

    static String ofRow(Wordle wordle, int row) {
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
        StringJoiner boards = new StringJoiner(". ").setEmptyValue("All gray on every board");
        clues.forEach((number, clue) -> {
            String label = Raw.text(WordleWording.boardLabel(wordle, number));
            if (clue.solved()) {
                boards.add(label + "solved");
            } else if (clues.size() <= MOST_BOARDS_IN_FULL) {
                boards.add(label + inOrder(clue));
            } else if (clue.colours() != 0) {
                boards.add(label + hits(clue, alphabet));
            }
        });
        return boards.toString();
    }

    private static String onOneBoard(Clue clue, Alphabet alphabet) {
        if (clue.length() > MOST_LETTERS_NAMED) {
            return inOrder(clue);
        }
        return SpokenReport.colours(alphabet.shown(clue.guess()), clue.marks());
    }

    /** Names the colours from left to right, and counts a long run of one, as in {@code green, 3 gray, yellow}. */
    private static String inOrder(Clue clue) {
        StringJoiner colours = new StringJoiner(", ");
        int place = 0;
        while (place < clue.length()) {
            Mark mark = clue.mark(place);
            int run = 1;
            while (place + run < clue.length() && clue.mark(place + run) == mark) {
                run++;
            }
            if (run < SHORTEST_RUN_COUNTED) {
                colours.add(Squares.name(mark));
                place++;
            } else {
                colours.add(run + " " + Squares.name(mark));
                place += run;
            }
        }
        return colours.toString();
    }

    private static String hits(Clue clue, Alphabet alphabet) {
        StringJoiner colours = new StringJoiner("; ");
        for (Mark mark : List.of(Mark.GREEN, Mark.YELLOW)) {
            List<String> letters = new ArrayList<>();
            for (int place = 0; place < clue.length(); place++) {
                if (clue.mark(place) == mark) {
                    letters.add(letterAt(place, clue.guess(), alphabet));
                }
            }
            if (!letters.isEmpty()) {
                colours.add(Squares.name(mark) + " " + String.join(", ", letters));
            }
        }
        return colours.toString();
    }

    /** A letter that the guess has more than once is told from its copies by its place, as in {@code E at 4}. */
    private static String letterAt(int place, String guess, Alphabet alphabet) {
        char letter = guess.charAt(place);
        if (Letters.count(guess, letter) == 1) {
            return alphabet.capital(letter);
        }
        return alphabet.capital(letter) + " at " + (place + 1);
    }
}

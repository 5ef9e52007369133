package terminalwordle.games.wordle.puzzle;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringJoiner;
import terminalwordle.base.Audience;
import terminalwordle.base.Lists;
import terminalwordle.base.Mark;
import terminalwordle.base.Text;
import terminalwordle.bridge.Raw;
import terminalwordle.frontend.Choice;
import terminalwordle.games.wordle.rules.Board;
import terminalwordle.games.wordle.rules.Difficulty;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.games.wordle.rules.Wordle;
import terminalwordle.games.wordle.wording.WordleWording;
import terminalwordle.output.Squares;
import terminalwordle.settings.Settings;

/** A finished puzzle without its letters, to paste into a chat. */
public final class ShareText {
    /** A chat on a phone has room for two grids in a line, and would wrap more. */
    private static final int GRIDS_ACROSS = 2;

    private ShareText() {}

    /** A person gets several boards in a shorter form. A script gets them one under another, as it always has. */
    public static String of(Puzzle puzzle, Settings settings, Audience reader) {
        List<String> lines = new ArrayList<>();
        lines.add(title(puzzle));
        List<Board> boards = puzzle.wordle().boards();
        Squares squares = Squares.of(settings);
        int across = 1;
        if (reader == Audience.PERSON && boards.size() > 1) {
            lines.add(triesOf(boards));
            // Colours in words are read aloud, and two boards in one line would run together.
            across = squares.inWords() ? 1 : GRIDS_ACROSS;
        }
        for (int first = 0; first < boards.size(); first += across) {
            List<String> grids = sideBySide(boards.subList(first, first + across), squares);
            if (!grids.isEmpty()) {
                lines.add("");
                lines.addAll(grids);
            }
        }
        return String.join("\n", lines);
    }

    /**
     * A chat's league bot takes a number right after "Wordle" for one of the Times' puzzles, so the label always starts
     * with a word. A daily has its date too, since its number is not the one that the Times has for that day.
     */
    private static String title(Puzzle puzzle) {
        String title = "Terminal Wordle " + puzzle.label() + " " + score(puzzle.wordle());
        List<String> notes = notes(puzzle.rules(), puzzle.hints());
        if (puzzle.origin().daily()) {
            String date = Dailies.date(puzzle.number()).toString();
            notes = Lists.joined(List.of(date), notes);
        }
        return withBrackets(title, notes);
    }

    private static String triesOf(List<Board> boards) {
        StringJoiner tries = new StringJoiner(", ", "Tries: ", "");
        for (Board board : boards) {
            tries.add(board.solved() ? Integer.toString(board.clues().size()) : "X");
        }
        return tries.toString();
    }

    /** A grid that has ended goes on in white beside a longer one, since spaces would not line up in a chat. */
    private static List<String> sideBySide(List<Board> boards, Squares squares) {
        int height = 0;
        for (Board board : boards) {
            height = Math.max(height, board.clues().size());
        }
        List<String> lines = new ArrayList<>();
        for (int row = 0; row < height; row++) {
            StringJoiner line = new StringJoiner(Choice.Share.BETWEEN_GRIDS);
            for (Board board : boards) {
                line.add(squares.bare(marksOf(board, row)));
            }
            lines.add(line.toString());
        }
        return lines;
    }

    private static List<Mark> marksOf(Board board, int row) {
        if (row < board.clues().size()) {
            return board.clues().get(row).marks();
        }
        return Collections.nCopies(board.answer().length(), Mark.NONE);
    }

    /** Returns a score such as {@code 4/6}, or {@code X/6*} for a loss in hard mode. */
    public static String score(Wordle wordle) {
        Rules rules = wordle.rules();
        StringBuilder score = new StringBuilder();
        if (wordle.won()) {
            score.append(wordle.guesses().size());
        } else {
            score.append('X');
        }
        if (!rules.absurd()) {
            score.append('/').append(rules.tries());
        }
        if (rules.difficulty() != Difficulty.NORMAL) {
            score.append('*');
        }
        return score.toString();
    }

    /** Adds to a title, in brackets, how the rules differ from the standard ones and how many hints were taken. */
    public static String withNotes(String title, Rules rules, int hints) {
        return withBrackets(title, notes(rules, hints));
    }

    private static List<String> notes(Rules rules, int hints) {
        List<String> notes = new ArrayList<>(Raw.text(WordleWording.variant(rules)));
        if (hints > 0) {
            notes.add(Text.count(hints, "hint"));
        }
        return notes;
    }

    private static String withBrackets(String title, List<String> notes) {
        if (notes.isEmpty()) {
            return title;
        }
        return title + " (" + String.join(", ", notes) + ")";
    }
}

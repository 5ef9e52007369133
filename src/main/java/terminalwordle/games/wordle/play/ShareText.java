package terminalwordle.games.wordle.play;

import java.util.ArrayList;
import java.util.List;
import terminalwordle.base.Text;
import terminalwordle.engine.Squares;
import terminalwordle.games.wordle.rules.Board;
import terminalwordle.games.wordle.rules.Difficulty;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.games.wordle.rules.Wordle;
import terminalwordle.games.wordle.rules.WordleWording;
import terminalwordle.store.Settings;

/** A finished puzzle without its letters, to paste into a chat. */
public final class ShareText {
    private ShareText() {}

    public static String of(Puzzle puzzle, Settings settings) {
        Wordle wordle = puzzle.wordle();
        Rules rules = wordle.rules();
        List<String> notes = new ArrayList<>(WordleWording.variant(rules));
        if (puzzle.hints() > 0) {
            notes.add(Text.count(puzzle.hints(), "hint"));
        }
        StringBuilder text = new StringBuilder("Terminal Wordle " + puzzle.label() + " ")
                .append(wordle.won() ? wordle.guesses().size() : "X")
                .append(rules.absurd() ? "" : "/" + rules.tries())
                .append(rules.difficulty() == Difficulty.NORMAL ? "" : "*")
                .append(notes.isEmpty() ? "" : " (" + String.join(", ", notes) + ")");
        for (Board board : wordle.boards()) {
            text.append(board.clues().isEmpty() ? "" : "\n");
            board.clues()
                    .forEach(clue ->
                            text.append('\n').append(Squares.of(settings).bare(clue.marks())));
        }
        return text.toString();
    }
}

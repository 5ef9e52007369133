package terminalwordle.play;

import java.util.StringJoiner;
import terminalwordle.store.Setting;
import terminalwordle.store.Settings;
import terminalwordle.wordle.Board;
import terminalwordle.wordle.Clue;
import terminalwordle.wordle.Difficulty;
import terminalwordle.wordle.Mark;
import terminalwordle.wordle.Rules;
import terminalwordle.wordle.Wordle;
import terminalwordle.words.Letters;
import terminalwordle.words.Text;

/** A row of colours as text: emoji squares, or words that a screen reader can speak. */
public record Squares(boolean colourBlind, boolean spelled) {

    public static Squares of(Settings settings) {
        return new Squares(settings.on(Setting.COLORBLIND), settings.on(Setting.ASCII));
    }

    public static String name(Mark mark) {
        return mark == Mark.NONE ? "unused" : Letters.lower(mark.name());
    }

    private String square(Mark mark) {
        return switch (mark) {
            case GREEN -> colourBlind ? "🟧" : "🟩";
            case YELLOW -> colourBlind ? "🟦" : "🟨";
            case GRAY, NONE -> "\u2B1B\uFE0F";
        };
    }

    /** The answer to a guess in line mode. */
    public String row(Clue clue) {
        StringJoiner row = new StringJoiner(spelled ? ", " : " ");
        for (int place = 0; place < clue.length(); place++) {
            row.add(
                    spelled
                            ? Letters.upper(clue.guess().charAt(place)) + " " + name(clue.mark(place))
                            : square(clue.mark(place)));
        }
        return row.toString();
    }

    /** A finished puzzle without its letters, to paste into a chat. */
    public String share(Puzzle puzzle) {
        Wordle wordle = puzzle.wordle();
        Rules rules = wordle.rules();
        StringJoiner notes = new StringJoiner(", ", " (", ")").setEmptyValue("");
        if (!WordleWording.variant(rules).isEmpty()) {
            notes.add(WordleWording.variant(rules));
        }
        if (puzzle.hints() > 0) {
            notes.add(Text.count(puzzle.hints(), "hint"));
        }
        StringBuilder text = new StringBuilder("Terminal Wordle " + puzzle.label() + " ")
                .append(wordle.won() ? wordle.guesses().size() : "X")
                .append(rules.absurd() ? "" : "/" + rules.tries())
                .append(rules.difficulty() == Difficulty.NORMAL ? "" : "*")
                .append(notes);
        for (Board board : wordle.boards()) {
            text.append(board.clues().isEmpty() ? "" : "\n");
            board.clues().forEach(clue -> text.append('\n').append(sharedRow(clue)));
        }
        return text.toString();
    }

    /** The colours without spaces, for a table. */
    public String compact(Clue clue) {
        return spelled ? clue.pattern() : sharedRow(clue);
    }

    private String sharedRow(Clue clue) {
        StringJoiner row = new StringJoiner(spelled ? " " : "");
        for (int place = 0; place < clue.length(); place++) {
            row.add(spelled ? name(clue.mark(place)) : square(clue.mark(place)));
        }
        return row.toString();
    }
}

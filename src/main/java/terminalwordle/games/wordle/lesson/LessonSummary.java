package terminalwordle.games.wordle.lesson;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import terminalwordle.base.Text;
import terminalwordle.bridge.Raw;
import terminalwordle.games.wordle.puzzle.Puzzle;
import terminalwordle.messages.Report;
import terminalwordle.words.Flashcard;

/** What each card of a lesson took to find. */
final class LessonSummary {
    private static final int GAP = 2;

    private LessonSummary() {}

    /**
     * The cards stand in the order of the list, so that the summaries of a class can be laid side by side.
     *
     * @param queue the card of each puzzle
     */
    static Report of(List<Flashcard> cards, List<Flashcard> queue, List<Puzzle> puzzles) {
        int longest =
                cards.stream().mapToInt(card -> card.written().length()).max().orElse(0);
        Map<String, List<Puzzle>> goes = new HashMap<>();
        for (int turn = 0; turn < puzzles.size(); turn++) {
            if (puzzles.get(turn).over()) {
                goes.computeIfAbsent(queue.get(turn).written(), card -> new ArrayList<>())
                        .add(puzzles.get(turn));
            }
        }
        List<Report.Line> lines = new ArrayList<>();
        for (Flashcard card : cards) {
            List<Puzzle> own = goes.get(card.written());
            if (own != null) {
                lines.add(Report.Line.of(
                        Report.strong(Raw.of(Text.padRight(card.written(), longest + GAP))),
                        Report.words(Raw.of(effort(own)))));
            }
        }
        return new Report(
                Raw.of("Lesson finished: " + Text.count(cards.size(), "word") + " in " + effort(puzzles)), lines);
    }

    /** Returns words such as {@code 8 tries, 1 miss, 2 hints}. */
    private static String effort(List<Puzzle> goes) {
        int tries = 0;
        int misses = 0;
        int hints = 0;
        for (Puzzle go : goes) {
            tries += go.wordle().guesses().size();
            hints += go.hints();
            if (!go.wordle().won()) {
                misses++;
            }
        }
        StringJoiner effort = new StringJoiner(", ");
        effort.add(Text.count(tries, "try", "tries"));
        if (misses > 0) {
            effort.add(Text.count(misses, "miss", "misses"));
        }
        if (hints > 0) {
            effort.add(Text.count(hints, "hint"));
        }
        return effort.toString();
    }
}

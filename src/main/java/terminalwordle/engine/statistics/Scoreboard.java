package terminalwordle.engine.statistics;

import java.util.List;
import java.util.Optional;
import terminalwordle.base.JsonObject;
import terminalwordle.base.Text;
import terminalwordle.messages.Report;
import terminalwordle.store.format.Entry;

/** One kind of game's share of the statistics. It is filled while the record is read, and after that it is only read. */
public interface Scoreboard {
    /** Counts an entry if it is of this kind of game, and says whether it was. One that makes no sense is a {@code Problem}. */
    boolean add(Entry entry);

    /** Returns the word that was to be found, for an entry that is a game of this kind. It is empty text if the game has none. */
    Optional<String> answerOf(Entry entry);

    /** Names a game that another entry may correct or take out. Every entry about that game gives the same name. */
    default Optional<String> lastingName(Entry entry) {
        return Optional.empty();
    }

    /** What takes a while to work out, and is only for a person: a few findings that lead, and charts that come last. */
    record Insights(List<Report.Line> findings, List<Report.Line> charts) {}

    /** Returns the lines that a script gets. */
    List<Report.Line> lines();

    /** Returns further lines for a script, which are printed after those of every game. */
    default List<Report.Line> laterLines() {
        return List.of();
    }

    /** Returns the few figures that a person looks for first. */
    default List<Report.Line> highlights() {
        return List.of();
    }

    default List<Report.Line> linesForAPerson() {
        return lines();
    }

    default Insights insights() {
        return new Insights(List.of(), List.of());
    }

    /** Returns the main figures, for scripts. */
    JsonObject totals();

    /** Returns further figures for scripts, which are printed after the totals of every game. */
    default JsonObject details() {
        return new JsonObject();
    }

    /** Returns the figures that are printed last of all, so that those which scripts know keep their places. */
    default JsonObject laterDetails() {
        return new JsonObject();
    }

    /** Makes the line of a game whose figures fit on one. */
    static Report.Line row(String name, String figures) {
        return Report.Line.of(Report.strong(Text.padRight(name, 10)), Report.words(figures));
    }
}

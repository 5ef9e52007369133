package terminalwordle.engine.session;

import java.util.List;
import terminalwordle.base.Lists;
import terminalwordle.engine.game.Contest;
import terminalwordle.engine.game.GameId;
import terminalwordle.engine.game.Move;
import terminalwordle.engine.game.Outcome;
import terminalwordle.messages.Message;
import terminalwordle.messages.Report;
import terminalwordle.settings.Settings;
import terminalwordle.store.format.Entry;
import terminalwordle.store.format.Facts;
import terminalwordle.words.WordLists;

/** The least that a contest can be. It takes any move, and the word "win" ends it. */
record Toy(GameId id, String slot, List<String> moves) implements Contest<Toy> {
    static final Move STEP = new Move.Enter("step");
    static final Move WIN = new Move.Enter("win");

    static Toy fresh(String id, String slot) {
        return new Toy(GameId.counted(id), slot, List.of());
    }

    static Toy restore(Entry entry) {
        return new Toy(GameId.counted(entry.id()), entry.fact("slot"), entry.moveList());
    }

    @Override
    public Stage stage() {
        return moves.contains("win") ? Stage.OVER : Stage.PLAYING;
    }

    @Override
    public Outcome<Toy> apply(Move move, WordLists words, Settings settings) {
        String made = move instanceof Move.Enter entered ? entered.text() : "other";
        return Outcome.of(new Toy(id, slot, Lists.plus(moves, made)));
    }

    @Override
    public Report help() {
        return Report.paragraphs(Message.NONE);
    }

    @Override
    public Entry entry() {
        Entry.Result result = Entry.Result.of(over(), true);
        return new Entry(id.text(), "toy", "", Facts.none().with("slot", slot), String.join(" ", moves), result, 0);
    }

    @Override
    public boolean begun() {
        return !moves.isEmpty();
    }

    @Override
    public List<Entry> results() {
        return over() ? List.of(entry()) : List.of();
    }

    @Override
    public boolean worthRemembering() {
        return over();
    }
}

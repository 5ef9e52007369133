package terminalwordle.engine.session;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Optional;
import terminalwordle.engine.game.GameId;
import terminalwordle.engine.statistics.PlayerRecord;
import terminalwordle.host.Host;
import terminalwordle.settings.Settings;
import terminalwordle.store.Store;
import terminalwordle.words.WordFile;
import terminalwordle.words.WordLists;

/** Opens sessions that know of no game. */
final class Sessions {
    private Sessions() {}

    static Session on(Host host, WordLists words) {
        Store store = host.store();
        PlayerRecord record = new PlayerRecord(store, () -> host.now().toLocalDate(), today -> List.of());
        return new Session(host, store, words, Settings.DEFAULTS, record);
    }

    static WordLists wordFile() {
        return WordLists.of(Optional.empty(), Optional.of(new WordFile("", "goofy grain")), Optional.empty());
    }

    /** Takes the slot of a new game, as a game's request does, and saves the game there. */
    static Toy deal(Session session, String id, String slot) {
        Toy toy = Toy.fresh(id, slot);
        assertEquals(Optional.empty(), resume(session, slot));
        return session.saved().dealt(toy);
    }

    static Optional<Toy> resume(Session session, String slot) {
        return session.saved().resume(GameId.counted("unused"), slot, Toy::restore);
    }
}

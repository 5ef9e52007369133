package terminalwordle.store;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import terminalwordle.messages.English;

class RecordFileTest {
    @TempDir
    Path home;

    private Store store() {
        return Store.of(Map.of("WORDLE_HOME", home.toString()));
    }

    private static List<String> ids(Store store) {
        List<String> ids = new ArrayList<>();
        store.record().forEach(entry -> ids.add(entry.id()));
        return ids;
    }

    @Test
    void aRecordTornAtAnyByteLosesOnlyTheTornLine() throws IOException {
        store().record().append(List.of(StoreTest.entry("one"), StoreTest.entry("two")));
        Path record = home.resolve("record.txt");
        String whole = Files.readString(record);
        int startOfLastLine = whole.indexOf("two");
        int endOfLastLine = whole.length() - 1;
        for (int length = startOfLastLine + 1; length < endOfLastLine; length++) {
            String torn = whole.substring(0, length);
            Files.writeString(record, torn);
            Store store = store();
            store.record().append(List.of(StoreTest.entry("three")));
            assertEquals(List.of("one", "three"), ids(store));
            assertTrue(English.of(store.notices().take().get(0)).endsWith("line 3."));
            assertTrue(Files.readString(record).startsWith(torn));
        }
    }

    @Test
    void aChangedCharacterIsNoticedAndAGameCountsOnce() throws IOException {
        store().record().append(List.of(StoreTest.entry("one"), StoreTest.entry("two")));
        store().record().append(List.of(StoreTest.entry("two").dated("2026-01-03")));
        Path record = home.resolve("record.txt");
        String firstScoreChanged = Files.readString(record).replaceFirst("won\t2", "won\t3");
        Files.writeString(record, firstScoreChanged.replace("\n", "\r\n"));
        assertEquals(List.of("two"), ids(store()));
    }
}

package terminalwordle.store;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import terminalwordle.messages.English;
import terminalwordle.settings.Setting;
import terminalwordle.store.format.Entry;
import terminalwordle.store.format.Facts;

class StoreTest {
    @TempDir
    Path home;

    private Store store() {
        return Store.of(Map.of("WORDLE_HOME", home.toString()));
    }

    static Entry entry(String id) {
        Facts facts = Facts.none().with("a", 1).with("ba", 2);
        return new Entry(id, "kind", "2026-01-02", facts, "x y", Entry.Result.WON, 2);
    }

    @Test
    void filesFromANewerVersionAreLeftUntouched() throws IOException {
        String newer = "terminal-wordle 2\nnew";
        Map<String, String> files = Map.ofEntries(
                Map.entry("record.txt", newer),
                Map.entry("game.txt", newer),
                Map.entry("counter-game.txt", newer),
                Map.entry("settings.txt", "format = 2\ntheme = dark\n"));
        for (Map.Entry<String, String> file : files.entrySet()) {
            Files.writeString(home.resolve(file.getKey()), file.getValue());
        }
        Store store = store();
        assertFalse(store.record().append(List.of(entry("one"))));
        assertEquals(Optional.empty(), store.slots().claim("game"));
        store.slots().save("game", entry("one"));
        store.counters().next("game", 9, 0);
        store.config().save(Setting.MOUSE, "on");
        List<String> notices = English.of(store.notices().take());
        long aboutNewerVersions = notices.stream()
                .filter(notice -> notice.contains("newer version"))
                .count();
        assertEquals(4, aboutNewerVersions);
        for (Map.Entry<String, String> file : files.entrySet()) {
            assertEquals(file.getValue(), Files.readString(home.resolve(file.getKey())));
        }
    }

    @Test
    void aDamagedSlotIsKeptAside() throws IOException {
        for (String kept : List.of("game.txt.damaged", "game.txt.damaged2")) {
            Files.writeString(home.resolve("game.txt"), kept);
            Store store = store();
            assertEquals(Optional.empty(), store.slots().claim("game"));
            store.slots().save("game", entry("one"));
            store.slots().releaseAll();
            assertEquals(kept, Files.readString(home.resolve(kept)));
            assertTrue(English.of(store.notices().take().get(0)).contains(kept));
        }
    }

    @Test
    void anUnusableFolderOrNoHomeGivesOneNotice() throws IOException {
        Path blocked = Files.createFile(home.resolve("file")).resolve("wordle");
        Store unusable = Store.of(Map.of("WORDLE_HOME", blocked.toString()));
        Store homeless = Store.of(Map.of());
        for (Store store : List.of(unusable, homeless)) {
            store.slots().claim("game");
            store.slots().save("game", entry("one"));
            store.config().save(Setting.MOUSE, "on");
            assertFalse(store.record().append(List.of(entry("one"))));
            List<String> notices = English.of(store.notices().take());
            assertEquals(1, notices.size());
            assertTrue(notices.get(0).startsWith("Nothing can be saved:"));
        }
    }

    @Test
    void theFoldersFollowTheXdgVariables() {
        Store store =
                Store.of(Map.of("HOME", home.toString(), "XDG_CONFIG_HOME", home + "/c", "XDG_DATA_HOME", "relative"));
        store.config().save(Setting.MOUSE, "on");
        store.record().append(List.of(entry("one")));
        assertTrue(Files.exists(home.resolve("c/wordle/settings.txt")));
        assertTrue(Files.exists(home.resolve(".local/share/wordle/record.txt")));
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void newFoldersArePrivateAndSavingKeepsAFilesPermissionsAndItsLink() throws IOException {
        Store store = Store.of(Map.of("HOME", home.toString()));
        store.config().save(Setting.MOUSE, "on");
        Path settings = home.resolve(".config/wordle/settings.txt");
        Path dotfile = Files.move(settings, home.resolve("dotfile"));
        Files.setPosixFilePermissions(dotfile, PosixFilePermissions.fromString("rw-------"));
        Files.createSymbolicLink(settings, dotfile);
        store.config().save(Setting.MOUSE, "off");
        List<String> modes = new ArrayList<>();
        for (String name : List.of(".config", ".config/wordle", "dotfile")) {
            modes.add(PosixFilePermissions.toString(Files.getPosixFilePermissions(home.resolve(name))));
        }
        assertEquals(List.of("rwx------", "rwx------", "rw-------"), modes);
        assertTrue(Files.readString(dotfile).contains("mouse = off"));
    }
}

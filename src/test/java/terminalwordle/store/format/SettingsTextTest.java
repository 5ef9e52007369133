package terminalwordle.store.format;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import terminalwordle.base.Lists;
import terminalwordle.messages.English;
import terminalwordle.messages.Message;
import terminalwordle.settings.Setting;
import terminalwordle.settings.Settings;
import terminalwordle.store.Store;

class SettingsTextTest {
    @TempDir
    Path home;

    private Store store() {
        return Store.of(Map.of("WORDLE_HOME", home.toString()));
    }

    @Test
    void handEditedSettingsAreReadLenientlyAndKeptWhenSaving() throws IOException {
        String edited = String.join(
                "\r\n",
                "\uFEFF# mine",
                " THEME=Dark # at night",
                "Hand Size : 9",
                "colour_blind\tYES",
                "thene = x",
                "mouse = maybe");
        Path file = Files.writeString(home.resolve("settings.txt"), edited);
        Store store = store();
        Setting<Integer> size = Setting.oneOf(1, "hand-size", Message.NONE, List.of(7, 9), 7);
        Settings settings = store.config().settings(Lists.plus(Setting.GENERAL, size));
        assertEquals(Map.of(Setting.THEME, "dark", size, "9", Setting.COLORBLIND, "on"), settings.chosen());
        String notice = "Skipped in settings.txt: line 5: unknown setting ‘thene’ (did you mean ‘theme’?);"
                + " line 6: mouse must be off or on, not ‘maybe’.";
        assertEquals(List.of(notice), English.of(store.notices().take()));

        store.config().save(Setting.THEME, "light");
        store.config().save(Setting.ASCII, "on");
        String saved = String.join(
                "\r\n",
                "# mine",
                "theme = light  # at night",
                "Hand Size : 9",
                "colour_blind\tYES",
                "thene = x",
                "mouse = maybe",
                "ascii = on");
        assertEquals(saved + "\r\n", Files.readString(file));
    }
}

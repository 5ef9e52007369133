package terminalwordle.store;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.settings.Setting;
import terminalwordle.settings.Settings;
import terminalwordle.store.disk.Folder;
import terminalwordle.store.disk.HomeFiles;
import terminalwordle.store.disk.Notices;
import terminalwordle.store.disk.RawBytes;
import terminalwordle.store.disk.TextFiles;
import terminalwordle.words.WordFile;

/** Keeps the player's configuration in {@code settings.txt} and {@code words.txt}. */
final class ConfigFiles implements Config {
    private final HomeFiles homeFiles;
    private final File wordsFile;
    private final SettingsFile settingsFile;
    private final Importer importer;
    private final Notices notices;

    ConfigFiles(Folder folder, SettingsFile settingsFile, Importer importer, Notices notices) {
        this.homeFiles = new HomeFiles(folder);
        this.wordsFile = folder.file("words.txt");
        this.settingsFile = settingsFile;
        this.importer = importer;
        this.notices = notices;
    }

    @Override
    public Settings settings(List<Setting<?>> known) {
        importer.finishInterrupted(known);
        return settingsFile.read(known);
    }

    @Override
    public void save(Setting<?> setting, String choice) {
        settingsFile.save(Settings.DEFAULTS.with(setting, choice));
    }

    @Override
    public List<String> ownWords() {
        if (!wordsFile.exists()) {
            return List.of();
        }
        WordFile.Reading reading = new WordFile(wordsFile.getPath(), readableWords()).words(WordFile.ANY_LENGTH);
        if (reading.unusable() > 0) {
            Message example = As.quoted(reading.examples().get(0));
            notices.add(StoreSays.SKIPPED_WORDS.with(As.count(reading.unusable()), example));
        }
        return reading.words();
    }

    /** Returns the text of the words' file without the lines that are not UTF-8, which are named. */
    private String readableWords() {
        List<String> lines;
        try {
            lines = homeFiles.text(wordsFile, TextFiles.WORD_FILE_LIMIT).lines().toList();
        } catch (IOException e) {
            throw TextFiles.cannotRead(wordsFile.getPath(), e);
        }
        StringBuilder readable = new StringBuilder();
        List<Integer> skipped = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            if (RawBytes.isText(lines.get(i))) {
                readable.append(lines.get(i)).append('\n');
            } else {
                skipped.add(i + 1);
            }
        }
        notices.undecodableLines(wordsFile, skipped);
        return readable.toString();
    }
}

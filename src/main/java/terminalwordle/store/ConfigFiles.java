package terminalwordle.store;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import terminalwordle.base.Text;
import terminalwordle.words.WordFile;

/** The files that the player may edit: the settings and {@code words.txt}. */
final class ConfigFiles {
    private final Folder folder;
    private final File settings;
    private final Notices notices;

    ConfigFiles(Folder folder, Notices notices) {
        this.folder = folder;
        this.settings = folder.file("settings.txt");
        this.notices = notices;
    }

    Settings settings(List<Setting<?>> known) {
        Optional<String> text = settings.exists() ? settingsText() : Optional.empty();
        if (text.isEmpty()) {
            return Settings.DEFAULTS;
        }
        List<String> complaints = new ArrayList<>();
        Settings parsed = SettingsText.parse(text.get(), known, complaints::add);
        if (!complaints.isEmpty()) {
            int named = Math.min(complaints.size(), 5);
            String more = complaints.size() > named ? "; and " + (complaints.size() - named) + " more" : "";
            notices.add("Skipped in settings.txt: " + String.join("; ", complaints.subList(0, named)) + more + ".");
        }
        return parsed;
    }

    /** Reads the file afresh, so that edits made meanwhile, by hand or in another window, survive. */
    void save(Map<Setting<?>, String> choices) {
        try {
            folder.exclusively(() -> {
                Optional<String> text = settings.exists() ? settingsText() : Optional.of(SettingsText.NEW_FILE);
                if (text.isPresent()) {
                    String changed = text.get();
                    for (Map.Entry<Setting<?>, String> choice : choices.entrySet()) {
                        changed = SettingsText.with(changed, choice.getKey(), choice.getValue());
                    }
                    Folder.replace(settings, changed);
                }
                return text;
            });
        } catch (IOException e) {
            notices.cannotSave(settings, e);
        }
    }

    private Optional<String> settingsText() {
        try {
            String text = TextFiles.read(settings, Folder.SMALL_FILE_LIMIT);
            if (!SettingsText.isNewer(text)) {
                return Optional.of(text);
            }
            notices.add(Header.newerNotice(settings));
        } catch (IOException e) {
            notices.add("Cannot read " + Text.quoted(settings.getPath()) + ", so it is left untouched: "
                    + TextFiles.cause(e) + ".");
        }
        return Optional.empty();
    }

    List<String> ownWords() {
        File file = folder.file("words.txt");
        if (!file.exists()) {
            return List.of();
        }
        WordFile.Reading reading = TextFiles.wordFile(file.getPath()).words(WordFile.ANY_LENGTH);
        if (reading.unusable() > 0) {
            notices.add("Skipped " + reading.unusable() + " like "
                    + Text.quoted(reading.examples().get(0)) + " in words.txt.");
        }
        return reading.words();
    }
}

package terminalwordle.store;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.settings.Setting;
import terminalwordle.settings.Settings;
import terminalwordle.store.disk.Folder;
import terminalwordle.store.disk.HomeFiles;
import terminalwordle.store.disk.Notices;
import terminalwordle.store.disk.SafeFiles;
import terminalwordle.store.format.SettingsText;

/** Reads and changes {@code settings.txt}. A file that is unreadable, or from a newer version, is left untouched. */
final class SettingsFile {
    private static final int MOST_COMPLAINTS_SHOWN = 5;

    private final Folder folder;
    private final File file;
    private final Notices notices;

    SettingsFile(Folder folder, Notices notices) {
        this.folder = folder;
        this.file = folder.file("settings.txt");
        this.notices = notices;
    }

    Settings read(List<Setting<?>> known) {
        if (HomeFiles.isMissing(file)) {
            return Settings.DEFAULTS;
        }
        Optional<String> text = usableText();
        if (text.isEmpty()) {
            return Settings.DEFAULTS;
        }
        List<Message> complaints = new ArrayList<>();
        Settings settings = SettingsText.parse(text.get(), known, complaints::add);
        if (!complaints.isEmpty()) {
            notices.add(skippedNotice(complaints));
        }
        return settings;
    }

    private static Message skippedNotice(List<Message> complaints) {
        int hidden = complaints.size() - MOST_COMPLAINTS_SHOWN;
        if (hidden <= 0) {
            return StoreSays.SKIPPED_SETTINGS.with(As.semicolons(complaints));
        }
        List<Message> shown = complaints.subList(0, MOST_COMPLAINTS_SHOWN);
        return StoreSays.SKIPPED_MANY_SETTINGS.with(As.semicolons(shown), As.count(hidden));
    }

    /** Saves those of the choices whose settings the file does not have yet, and says whether it has them all now. */
    boolean fillIn(Settings choices, List<Setting<?>> known) {
        Settings missing = choices.without(read(known));
        if (!missing.chosen().isEmpty()) {
            save(missing);
        }
        return choices.without(read(known)).chosen().isEmpty();
    }

    /** Reads the file afresh before changing it, so that edits made by hand or in another window survive. */
    void save(Settings changes) {
        try {
            folder.runExclusively(() -> rewrite(changes));
        } catch (IOException e) {
            notices.cannotSave(file, e);
        }
    }

    private void rewrite(Settings changes) throws IOException {
        String text = SettingsText.NEW_FILE;
        if (file.exists()) {
            Optional<String> usable = usableText();
            if (usable.isEmpty()) {
                return;
            }
            text = usable.get();
        }
        for (Map.Entry<Setting<?>, String> change : changes.chosen().entrySet()) {
            text = SettingsText.with(text, change.getKey(), change.getValue());
        }
        SafeFiles.replace(file, text);
    }

    /** Returns the file's text, or tells the player why it cannot be used. */
    private Optional<String> usableText() {
        try {
            String text = new HomeFiles(folder).text(file, Folder.SMALL_FILE_LIMIT);
            if (SettingsText.isNewer(text)) {
                notices.newerVersion(file);
                return Optional.empty();
            }
            return Optional.of(text);
        } catch (IOException e) {
            notices.cannotRead(file, e);
            return Optional.empty();
        }
    }
}

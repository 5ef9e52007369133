package terminalwordle.store;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import terminalwordle.messages.Problem;
import terminalwordle.settings.Setting;
import terminalwordle.settings.Settings;
import terminalwordle.store.disk.Folder;
import terminalwordle.store.disk.HomeFiles;
import terminalwordle.store.disk.Notices;
import terminalwordle.store.disk.SafeFiles;
import terminalwordle.store.disk.TextFiles;
import terminalwordle.store.format.Merge;
import terminalwordle.store.format.RecordText;

/**
 * Makes an import all or nothing, although it changes two files. A draft of the new record is written first, and then
 * the settings that wait to be filled in. The import counts from the moment that the draft is renamed to be the record.
 * So a launch that finds settings waiting fills them in if the draft is gone, and drops both if it is still there.
 */
final class FileImporter implements Importer {
    private final Folder folder;
    private final RecordFile record;
    private final Optional<SettingsFile> settingsFile;
    private final Notices notices;
    private final File waitingSettings;

    FileImporter(Folder folder, RecordFile record, Optional<SettingsFile> settingsFile, Notices notices) {
        this.folder = folder;
        this.record = record;
        this.settingsFile = settingsFile;
        this.notices = notices;
        this.waitingSettings = folder.file("imported-settings.txt");
    }

    @Override
    public Merge merge(Function<RecordText, Merge> merging, Settings settings, List<Setting<?>> known) {
        try {
            Merge merge = folder.exclusively(() -> replaceRecord(merging, settings, known));
            finish(known);
            return merge;
        } catch (IOException e) {
            throw Problem.failure(StoreSays.CANNOT_REPLACE_THE_RECORD.with(TextFiles.cause(e)));
        }
    }

    @Override
    public void finishInterrupted(List<Setting<?>> known) {
        if (!waitingSettings.exists()) {
            return;
        }
        try {
            finish(known);
        } catch (IOException e) {
            notices.cannotSave(waitingSettings, e);
        }
    }

    private Merge replaceRecord(Function<RecordText, Merge> merging, Settings settings, List<Setting<?>> known)
            throws IOException {
        Settings stillWaiting = RecordText.parse(readWaitingSettings()).settings(known);
        Merge merge = merging.apply(record.whole());
        if (merge.changesAnything()) {
            SafeFiles.writeDraft(draft(), record.file(), merge.merged().text());
        } else {
            // A draft left by an earlier import would make this one look as if it had been cut short.
            Files.deleteIfExists(draft().toPath());
        }
        RecordText settingsAlone = RecordText.of(List.of()).exportedWith(settings.overriddenBy(stillWaiting));
        SafeFiles.replace(waitingSettings, settingsAlone.text());
        if (merge.changesAnything()) {
            SafeFiles.rename(draft(), record.file().getCanonicalFile());
        }
        return merge;
    }

    private File draft() throws IOException {
        return new File(record.file().getCanonicalPath() + ".import");
    }

    private void finish(List<Setting<?>> known) throws IOException {
        String waiting = folder.exclusively(() -> {
            undoIfCutShort();
            return readWaitingSettings();
        });
        if (settingsFile.isPresent()) {
            Settings imported = RecordText.parse(waiting).settings(known);
            if (!settingsFile.get().fillIn(imported, known)) {
                // They go on waiting, and every launch tries again.
                return;
            }
        }
        Files.deleteIfExists(waitingSettings.toPath());
    }

    private void undoIfCutShort() throws IOException {
        if (draft().exists()) {
            Files.deleteIfExists(waitingSettings.toPath());
            Files.delete(draft().toPath());
        }
    }

    private String readWaitingSettings() throws IOException {
        if (!waitingSettings.exists()) {
            return "";
        }
        return new HomeFiles(folder).text(waitingSettings, Folder.SMALL_FILE_LIMIT);
    }
}

package terminalwordle.store;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import terminalwordle.base.Problem;

/**
 * Makes an import all or nothing. The new record and the settings to fill in are written aside, and renaming the record
 * decides: a launch that finds the settings waiting fills them in if that was done, and drops them if not.
 */
final class Importer {
    static final String WAITING = "imported-settings.txt";

    private final Folder data;
    private final RecordFile record;
    private final Optional<ConfigFiles> config;
    private final File waiting;

    Importer(Folder data, RecordFile record, Optional<ConfigFiles> config) {
        this.data = data;
        this.record = record;
        this.config = config;
        waiting = data.file(WAITING);
    }

    private File draft() throws IOException {
        return new File(record.file().getCanonicalPath() + ".import");
    }

    Merge merge(Function<RecordText, Merge> merging, Settings settings, List<Setting<?>> known) throws IOException {
        Merge done = data.exclusively(() -> {
            Merge merge = merging.apply(own());
            if (merge.changesAnything()) {
                Folder.writeDraft(draft(), record.file(), merge.merged().text());
            } else {
                Files.deleteIfExists(draft().toPath());
            }
            Folder.replace(waiting, RecordText.export(List.of(), settings).text());
            if (merge.changesAnything()) {
                Folder.rename(draft(), record.file().getCanonicalFile());
            }
            return merge;
        });
        finish(known);
        return done;
    }

    private RecordText own() throws IOException {
        try {
            return RecordText.parse(record.text());
        } catch (Problem newer) {
            throw new IOException("the one here is from a newer version of wordle", newer);
        }
    }

    void finish(List<Setting<?>> known) throws IOException {
        String text = data.exclusively(() -> {
            if (draft().exists()) {
                Files.deleteIfExists(waiting.toPath());
                Files.delete(draft().toPath());
            }
            return waiting.exists() ? TextFiles.read(waiting, Folder.SMALL_FILE_LIMIT) : "";
        });
        if (config.isPresent()) {
            Map<Setting<?>, String> unset = RecordText.parse(text)
                    .settings(known)
                    .without(config.get().settings(known))
                    .chosen();
            if (!unset.isEmpty()) {
                config.get().save(unset);
            }
        }
        Files.deleteIfExists(waiting.toPath());
    }
}

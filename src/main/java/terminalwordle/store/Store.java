package terminalwordle.store;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import terminalwordle.base.Problem;

/** Everything kept between runs. A write that fails becomes a notice, and the game goes on unsaved. */
public final class Store {
    private final Notices notices = new Notices();
    private final Optional<ConfigFiles> config;
    private final Optional<Folder> data;
    private final Optional<RecordFile> record;
    private final Optional<SlotFiles> slots;

    private Store(Optional<File> configPath, Optional<File> dataPath) {
        data = folder(dataPath);
        // One folder must have one set of locks.
        Optional<Folder> configFolder = configPath.equals(dataPath) ? data : folder(configPath);
        config =
                configFolder.isPresent() ? Optional.of(new ConfigFiles(configFolder.get(), notices)) : Optional.empty();
        record = data.isPresent() ? Optional.of(new RecordFile(data.get(), notices)) : Optional.empty();
        slots = data.isPresent() ? Optional.of(new SlotFiles(data.get(), notices)) : Optional.empty();
    }

    private static Optional<Folder> folder(Optional<File> path) {
        return path.isPresent() ? Optional.of(new Folder(path.get())) : Optional.empty();
    }

    /** A store that keeps nothing, for piped games. */
    public static Store none() {
        return new Store(Optional.empty(), Optional.empty());
    }

    public static Store of(Map<String, String> environment) {
        for (String variable : List.of("WORDLE_HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "HOME")) {
            // Java would go on with question marks, in a second folder beside the real one.
            if (environment.getOrDefault(variable, "").contains("\uFFFD")) {
                Store none = none();
                none.notices.cannotSave("Java cannot spell " + variable + " in this locale (set LC_ALL=C.UTF-8)");
                return none;
            }
            if (variable.equals("WORDLE_HOME")
                    && !environment.getOrDefault(variable, "").isEmpty()) {
                break;
            }
        }
        Store store = new Store(
                locate(environment, "XDG_CONFIG_HOME", ".config"),
                locate(environment, "XDG_DATA_HOME", ".local/share"));
        if (store.record.isEmpty()) {
            store.notices.cannotSave("there is no home folder (set HOME or WORDLE_HOME)");
        }
        return store;
    }

    private static Optional<File> locate(Map<String, String> environment, String variable, String underHome) {
        String single = environment.getOrDefault("WORDLE_HOME", "");
        if (!single.isEmpty()) {
            return Optional.of(new File(single));
        }
        File base = new File(environment.getOrDefault(variable, ""));
        if (base.isAbsolute()) {
            return Optional.of(new File(base, "wordle"));
        }
        File home = new File(environment.getOrDefault("HOME", environment.getOrDefault("USERPROFILE", "")));
        return home.isAbsolute() && home.isDirectory()
                ? Optional.of(new File(home, underHome + "/wordle"))
                : Optional.empty();
    }

    public Notices notices() {
        return notices;
    }

    public Settings settings(List<Setting<?>> known) {
        if (data.isPresent() && data.get().file(Importer.WAITING).exists()) {
            try {
                importer().finish(known);
            } catch (IOException e) {
                notices.cannotSave(data.get().file(Importer.WAITING), e);
            }
        }
        return config.isPresent() ? config.get().settings(known) : Settings.DEFAULTS;
    }

    public void saveSetting(Setting<?> setting, String value) {
        config.ifPresent(files -> files.save(Map.of(setting, value)));
    }

    /** The words of {@code words.txt}. */
    public List<String> ownWords() {
        return config.isPresent() ? config.get().ownWords() : List.of();
    }

    /** Adds finished games to the record, and says whether they and all before them are now safe there. */
    public boolean record(List<Entry> entries) {
        return record.isPresent() ? record.get().append(entries) : entries.isEmpty();
    }

    /** Replaces the record with a merge of it, and fills in the settings that are not set: both, or neither. */
    public Merge merge(Function<RecordText, Merge> merging, Settings settings, List<Setting<?>> known) {
        try {
            return importer().merge(merging, settings, known);
        } catch (IOException e) {
            throw Problem.failure("the record cannot be replaced (" + TextFiles.cause(e) + ")");
        }
    }

    private Importer importer() throws IOException {
        if (data.isEmpty()) {
            throw new IOException("there is no home folder");
        }
        return new Importer(data.get(), record.orElseThrow(), config);
    }

    public void forEachRecorded(Consumer<Entry> action) {
        record.ifPresent(file -> file.forEach("", action));
    }

    /** The recorded game with an id, or none. A record that cannot be read does not stop play. */
    public List<Entry> recorded(String id) {
        List<Entry> found = new ArrayList<>();
        try {
            record.ifPresent(file -> file.forEach(id + "\t", found::add));
        } catch (Problem unreadable) {
            notices.add(unreadable.sentence());
        }
        return found;
    }

    public boolean recordedLately(String id) {
        return record.isPresent() && record.get().hasLately(id);
    }

    /** Takes a slot for this window, and reads the game in it. */
    public Optional<Entry> claimSlot(String name) {
        return slots.isPresent() ? slots.get().claim(name) : Optional.empty();
    }

    public List<Entry> peekSlots(String name) {
        return slots.isPresent() ? slots.get().peek(name) : List.of();
    }

    public boolean saveSlot(String name, Entry entry) {
        return slots.isPresent() && slots.get().save(name, entry);
    }

    public void rememberSlot(String name, Optional<Entry> entry) {
        slots.ifPresent(files -> files.remember(name, entry));
    }

    public void clearSlot(String name) {
        slots.ifPresent(files -> files.clear(name));
    }

    public void rejectSlot(String name) {
        slots.ifPresent(files -> files.reject(name));
    }

    public void releaseSlotsBut(String kept) {
        slots.ifPresent(files -> files.releaseAllBut(kept));
    }

    /** The number after the last one handed out under a name, wrapping round at {@code size}; else {@code first}. */
    public int nextNumber(String name, int size, int first) {
        return slots.isPresent() ? slots.get().count(name, size, first) : first;
    }
}

package terminalwordle.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;

/** One of the player's folders, shared safely between windows. */
final class Folder {
    /** Far more than any slot, counter or settings file needs. */
    static final int SMALL_FILE_LIMIT = 4 << 20;

    private static final long WRITING = 0;
    private static final long LOCK_PATIENCE_NANOS = 5_000_000_000L;

    private static final long READER_PATIENCE_NANOS = 2_000_000_000L;

    private final File path;
    private Optional<FileChannel> locks = Optional.empty();

    Folder(File path) {
        this.path = path;
    }

    interface Task<T> {
        T run() throws IOException;
    }

    File file(String name) {
        return new File(path, name);
    }

    /** None if it is missing. */
    List<String> names() {
        String[] names = path.list();
        return names == null ? List.of() : Arrays.asList(names);
    }

    /** Runs a task while no other window writes here. A window that is stopped in the middle is not waited for. */
    <T> T exclusively(Task<T> task) throws IOException {
        long start = System.nanoTime();
        Optional<FileLock> lock = lock(WRITING);
        while (lock.isEmpty()) {
            if (System.nanoTime() - start > LOCK_PATIENCE_NANOS) {
                throw new IOException("another window holds it");
            }
            LockSupport.parkNanos(1_000_000);
            lock = lock(WRITING);
        }
        try {
            return task.run();
        } finally {
            lock.get().release();
        }
    }

    /** Claims a name until the lock is released or the process ends, however it ends. */
    Optional<FileLock> claim(String name) throws IOException {
        return lock(1 + (long) (name.hashCode() >>> 1));
    }

    /** Every lock is one byte of the same file, which stays open: closing it anywhere would release them all. */
    private synchronized Optional<FileLock> lock(long position) throws IOException {
        if (locks.isEmpty()) {
            create(path);
            locks = Optional.of(new RandomAccessFile(file("lock"), "rw").getChannel());
        }
        try {
            return Optional.ofNullable(locks.get().tryLock(position, 1, false));
        } catch (OverlappingFileLockException heldHere) {
            return Optional.empty();
        }
    }

    /** New folders are private, as the XDG specification asks. */
    private static void create(File folder) throws IOException {
        if (folder.isDirectory()) {
            return;
        }
        File parent = folder.getAbsoluteFile().getParentFile();
        if (parent != null) {
            create(parent);
        }
        if (!folder.mkdir()) {
            // Unlike mkdir, this says why it fails.
            Files.createDirectories(folder.toPath());
        } else {
            setPermissions(folder, PosixFilePermissions.fromString("rwx------"));
        }
    }

    private static void setPermissions(File file, Set<PosixFilePermission> permissions) throws IOException {
        try {
            Files.setPosixFilePermissions(file.toPath(), permissions);
        } catch (UnsupportedOperationException | FileSystemException none) {
            // Windows, or a memory stick, has none to set.
        }
    }

    private static boolean hasPermissions(File file) {
        return Files.getFileAttributeView(file.toPath(), PosixFileAttributeView.class) != null;
    }

    /** Replaces a file whole, so that a kill leaves either the old text or the new. A power cut may leave neither. */
    static void replaceQuickly(File file, String text) throws IOException {
        File draft = new File(file.getPath() + ".new");
        try (OutputStream stream = new FileOutputStream(draft)) {
            stream.write(text.getBytes(UTF_8));
        }
        rename(draft, file);
    }

    /** As {@link #replaceQuickly}, but safe from a power cut too. The file keeps its permissions, and a link stays a link. */
    static void replace(File link, String text) throws IOException {
        File file = link.getCanonicalFile();
        File draft = new File(file.getPath() + ".new");
        writeDraft(draft, file, text);
        rename(draft, file);
    }

    /** Writes to the disk itself what is to take a file's place. */
    static void writeDraft(File draft, File file, String text) throws IOException {
        Files.deleteIfExists(draft.toPath());
        try (FileOutputStream stream = new FileOutputStream(draft)) {
            if (file.exists() && hasPermissions(file)) {
                setPermissions(draft, Files.getPosixFilePermissions(file.toPath()));
            }
            stream.write(text.getBytes(UTF_8));
            // Unlike a file descriptor's sync, this reaches the disk on macOS too.
            stream.getChannel().force(true);
        } catch (IOException e) {
            Files.deleteIfExists(draft.toPath());
            throw e;
        }
    }

    static void rename(File draft, File file) throws IOException {
        if (!draft.renameTo(file)) {
            patiently(() -> Files.move(draft.toPath(), file.toPath(), StandardCopyOption.ATOMIC_MOVE));
        }
    }

    static void delete(File file) throws IOException {
        if (!file.delete()) {
            patiently(() -> Files.deleteIfExists(file.toPath()));
        }
    }

    /** Windows will not replace or remove a file while a second window or a virus scanner reads it, so that is waited out. */
    private static <T> T patiently(Task<T> task) throws IOException {
        long start = System.nanoTime();
        while (true) {
            try {
                return task.run();
            } catch (FileSystemException e) {
                if (File.separatorChar == '/' || System.nanoTime() - start > READER_PATIENCE_NANOS) {
                    throw e;
                }
                LockSupport.parkNanos(1_000_000);
            }
        }
    }
}

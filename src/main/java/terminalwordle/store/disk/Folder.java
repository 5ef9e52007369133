package terminalwordle.store.disk;

import java.io.File;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;

/**
 * One of the player's folders, shared safely between windows. Every lock is one byte of the file {@code lock}. The
 * first byte guards writing, and each later one stands for a name that a window has claimed.
 */
public final class Folder {
    /** This many bytes are far more than any slot, counter or settings file needs. */
    public static final int SMALL_FILE_LIMIT = 4 * TextFiles.MEBIBYTE;

    private static final long WRITING_BYTE = 0;
    private static final long FIRST_NAME_BYTE = 1;
    private static final long PATIENCE_NANOS = 5_000_000_000L;
    private static final long PAUSE_NANOS = 1_000_000;

    /** Work on files that has a result. */
    public interface FileWork<T> {
        T run() throws IOException;
    }

    /** Work on files that has no result. */
    public interface FileChange {
        void run() throws IOException;
    }

    private final File path;

    /**
     * Once it is open the lock file stays open, because closing it anywhere would release all of this process's locks.
     */
    private Optional<FileChannel> lockFile = Optional.empty();

    /** This is the thread that holds the writing lock, and so may ask for it again. */
    private volatile Optional<Thread> writer = Optional.empty();

    public Folder(File path) {
        this.path = path;
    }

    public File path() {
        return path;
    }

    public File file(String name) {
        return new File(path, name);
    }

    /** Lists the folder's files. A folder that is missing has none. */
    public List<String> names() {
        String[] names = path.list();
        if (names == null) {
            return List.of();
        }
        return Arrays.asList(names);
    }

    /** Does some work while no other window writes here, and returns its result. */
    public <T> T exclusively(FileWork<T> work) throws IOException {
        Optional<Thread> thisThread = Optional.of(Thread.currentThread());
        if (writer.equals(thisThread)) {
            return work.run();
        }
        FileLock lock = waitForWritingLock();
        writer = thisThread;
        try {
            return work.run();
        } finally {
            writer = Optional.empty();
            lock.release();
        }
    }

    /** Makes a change while no other window writes here. */
    public void runExclusively(FileChange change) throws IOException {
        exclusively(() -> {
            change.run();
            return true;
        });
    }

    /** The wait has a limit, because the window that holds the lock may have been stopped in the middle of a write. */
    private FileLock waitForWritingLock() throws IOException {
        long start = System.nanoTime();
        Optional<FileLock> lock = tryLock(WRITING_BYTE);
        while (lock.isEmpty()) {
            if (System.nanoTime() - start > PATIENCE_NANOS) {
                throw new UnusableFile(DiskSays.HELD_BY_ANOTHER_WINDOW);
            }
            LockSupport.parkNanos(PAUSE_NANOS);
            lock = tryLock(WRITING_BYTE);
        }
        return lock.get();
    }

    /** Claims a name, if it is free, until the lock is released or the process ends, however it ends. */
    public Optional<FileLock> claim(String name) throws IOException {
        // The shift makes sure that the position is not negative.
        int offset = name.hashCode() >>> 1;
        return tryLock(FIRST_NAME_BYTE + offset);
    }

    private synchronized Optional<FileLock> tryLock(long position) throws IOException {
        if (lockFile.isEmpty()) {
            SafeFiles.createPrivateFolder(path);
            lockFile = Optional.of(new RandomAccessFile(file("lock"), "rw").getChannel());
        }
        try {
            return Optional.ofNullable(lockFile.get().tryLock(position, /* size= */ 1, /* shared= */ false));
        } catch (OverlappingFileLockException heldByThisProcess) {
            return Optional.empty();
        }
    }
}

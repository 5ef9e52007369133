package terminalwordle.store.disk;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;

/** Changes files so that a program that is killed half way leaves nothing broken behind. */
public final class SafeFiles {
    private static final long PATIENCE_NANOS = 2_000_000_000L;
    private static final long PAUSE_NANOS = 1_000_000;

    private SafeFiles() {}

    /** Creates a folder and its missing parents. Only the player may enter them, as the XDG specification asks. */
    static void createPrivateFolder(File folder) throws IOException {
        if (folder.isDirectory()) {
            return;
        }
        File parent = folder.getAbsoluteFile().getParentFile();
        if (parent != null) {
            createPrivateFolder(parent);
        }
        boolean created = folder.mkdir();
        if (created) {
            setPermissions(folder, PosixFilePermissions.fromString("rwx------"));
        } else {
            // Unlike mkdir, this says why it fails.
            Files.createDirectories(folder.toPath());
        }
    }

    /** Replaces a file whole, so that a kill leaves either the old text or the new. A power cut may leave neither. */
    public static void replaceQuickly(File file, String text) throws IOException {
        File draft = new File(file.getPath() + ".new");
        try (OutputStream stream = new FileOutputStream(draft)) {
            stream.write(text.getBytes(UTF_8));
        }
        rename(draft, file);
    }

    /** Replaces a file whole, safely even in a power cut. The file keeps its permissions, and a link stays a link. */
    public static void replace(File fileOrLink, String text) throws IOException {
        File file = fileOrLink.getCanonicalFile();
        // The file may stand among the player's own, so its draft needs a name that nothing else has.
        File draft = File.createTempFile(".wordle-", ".new", file.getParentFile());
        try {
            writeDraft(draft, file, text);
            rename(draft, file);
        } finally {
            Files.deleteIfExists(draft.toPath());
        }
    }

    /**
     * Writes a draft that is to take a file's place, with that file's permissions, and waits until it is on the disk.
     */
    public static void writeDraft(File draft, File file, String text) throws IOException {
        Files.deleteIfExists(draft.toPath());
        try (FileOutputStream stream = new FileOutputStream(draft)) {
            if (file.exists() && hasPermissions(file)) {
                setPermissions(draft, Files.getPosixFilePermissions(file.toPath()));
            }
            stream.write(RawBytes.encode(text));
            forceToDisk(stream.getChannel());
        } catch (IOException e) {
            Files.deleteIfExists(draft.toPath());
            throw e;
        }
    }

    /** Unlike a file descriptor's sync, forcing a channel reaches the disk itself on macOS too. */
    public static void forceToDisk(FileChannel channel) throws IOException {
        channel.force(/* metaData= */ true);
    }

    public static void rename(File draft, File file) throws IOException {
        boolean renamed = draft.renameTo(file);
        if (!renamed) {
            outwaitReaders(() -> Files.move(draft.toPath(), file.toPath(), StandardCopyOption.ATOMIC_MOVE));
        }
    }

    public static void delete(File file) throws IOException {
        boolean deleted = file.delete();
        if (!deleted) {
            outwaitReaders(() -> Files.deleteIfExists(file.toPath()));
        }
    }

    /**
     * Windows will not replace or remove a file while a second window or a virus scanner reads it, so there a change
     * that fails is tried again for a while.
     */
    private static void outwaitReaders(Folder.FileChange change) throws IOException {
        boolean onWindows = File.separatorChar != '/';
        long start = System.nanoTime();
        while (true) {
            try {
                change.run();
                return;
            } catch (FileSystemException e) {
                if (!onWindows || System.nanoTime() - start > PATIENCE_NANOS) {
                    throw e;
                }
                LockSupport.parkNanos(PAUSE_NANOS);
            }
        }
    }

    private static boolean hasPermissions(File file) {
        return Files.getFileAttributeView(file.toPath(), PosixFileAttributeView.class) != null;
    }

    private static void setPermissions(File file, Set<PosixFilePermission> permissions) throws IOException {
        try {
            Files.setPosixFilePermissions(file.toPath(), permissions);
        } catch (UnsupportedOperationException | FileSystemException unsupported) {
            // Files on Windows, or on a memory stick, have no such permissions to set.
        }
    }
}

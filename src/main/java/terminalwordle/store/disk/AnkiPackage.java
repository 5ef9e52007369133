package terminalwordle.store.disk;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.EOFException;
import java.io.File;
import java.io.IOException;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import terminalwordle.base.Letters;
import terminalwordle.messages.As;
import terminalwordle.words.anki.AnkiCollection;

/** Takes the notes out of the zip in which Anki shares a deck. Its pictures and sounds are never read. */
final class AnkiPackage {
    /** The name of each version of the database starts so. */
    static final String DATABASE = "collection.anki2";

    /** This version is packed with Zstandard, which Java cannot unpack. */
    private static final String PACKED_DATABASE = DATABASE + "1b";

    /** The later version comes first, because an earlier one beside it has only a note that says to update Anki. */
    private static final List<String> READABLE_DATABASES = List.of(DATABASE + "1", DATABASE);

    private static final int MOST_MEBIBYTES = 256;

    private AnkiPackage() {}

    static boolean isOne(File file) {
        String name = Letters.lower(file.getName());
        return (name.endsWith(".apkg") || name.endsWith(".colpkg")) && file.isFile();
    }

    static String textOf(File file) throws IOException {
        // Any bytes are a name in this encoding, so that no picture's name can fail the whole.
        try (ZipFile zip = new ZipFile(file, ISO_8859_1)) {
            return AnkiCollection.asAnExport(databaseIn(zip));
        } catch (ZipException | EOFException | IllegalArgumentException | DataFormatException damaged) {
            throw new UnusableFile(DiskSays.DAMAGED_ANKI_PACKAGE);
        }
    }

    private static byte[] databaseIn(ZipFile zip) throws IOException {
        if (zip.getEntry(PACKED_DATABASE) != null) {
            throw new UnusableFile(DiskSays.NEWER_ANKI_PACKAGE);
        }
        for (String name : READABLE_DATABASES) {
            ZipEntry database = zip.getEntry(name);
            if (database != null) {
                return unpacked(zip, database);
            }
        }
        throw new UnusableFile(DiskSays.DAMAGED_ANKI_PACKAGE);
    }

    /** The size that a zip claims is not believed: the unpacking itself stops at the limit. */
    private static byte[] unpacked(ZipFile zip, ZipEntry database) throws IOException {
        int limit = MOST_MEBIBYTES * TextFiles.MEBIBYTE;
        byte[] bytes = zip.getInputStream(database).readNBytes(limit + 1);
        if (bytes.length > limit) {
            throw new UnusableFile(DiskSays.ANKI_PACKAGE_TOO_LARGE.with(As.count(MOST_MEBIBYTES)));
        }
        // Java does not compare the checksum itself, and a changed letter would be taught as it stands.
        CRC32 checksum = new CRC32();
        checksum.update(bytes);
        if (checksum.getValue() != database.getCrc()) {
            throw new UnusableFile(DiskSays.DAMAGED_ANKI_PACKAGE);
        }
        return bytes;
    }
}

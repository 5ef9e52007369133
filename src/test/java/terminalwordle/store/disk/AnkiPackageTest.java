package terminalwordle.store.disk;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import terminalwordle.messages.English;
import terminalwordle.messages.Problem;
import terminalwordle.words.WordFile;
import terminalwordle.words.WordLists;
import terminalwordle.words.anki.AnkiCollection;
import terminalwordle.words.layout.EntryKind;

/**
 * SQLite itself wrote the sample database, with pages of 512 bytes, so that its tables are trees and the elm's example fills
 * a chain of pages. Its first note has a type of its own, with the fields English and Spanish. The other 103 have Example,
 * Spanish and English.
 */
class AnkiPackageTest {
    private static final byte[] RUBBISH = "no database".getBytes(UTF_8);

    @TempDir
    Path folder;

    private static byte[] sample() throws IOException {
        return Files.readAllBytes(Path.of("src/test/resources/trees.anki2"));
    }

    private Path zipped(String name, Map<String, byte[]> parts) throws IOException {
        Path file = folder.resolve(name);
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            zip.setLevel(Deflater.NO_COMPRESSION);
            for (Map.Entry<String, byte[]> part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue());
            }
        }
        return file;
    }

    private static List<String> cards(Path file) {
        WordFile read =
                TextFiles.wordFile(file.toString(), UTF_8).wanted(EntryKind.CARDS, Optional.empty(), Optional.empty());
        WordLists words = WordLists.of(Optional.of("es"), Optional.of(read), Optional.empty());
        return words.answerFile().orElseThrow().deck().cards().stream()
                .map(card -> card.written() + "=" + card.clue())
                .toList();
    }

    private static void assertRefused(String cause, Path file) {
        String refusal =
                English.of(assertThrows(Problem.class, () -> cards(file)).line());
        assertTrue(refusal.contains(cause), refusal);
    }

    @ParameterizedTest
    @ValueSource(strings = {"trees.apkg", "TREES.APKG", "all.colpkg"})
    void everyNoteGivesItsCardByTheNamesOfItsFields(String name) throws IOException {
        List<String> cards = cards(zipped(name, Map.of("collection.anki2", sample(), "0", RUBBISH)));
        assertEquals(104, cards.size());
        assertEquals(List.of("el roble=oak", "el olmo=elm", "la rama aa=branch 0"), cards.subList(0, 3));
        assertEquals(List.of("la rama jj=branch 99", "el año=year", "el tejo=yew"), cards.subList(101, 104));
    }

    @Test
    void aLongFieldIsReadWhole() throws IOException, DataFormatException {
        assertTrue(AnkiCollection.asAnExport(sample()).contains("\"" + "Un olmo crece. ".repeat(110) + "\""));
    }

    @Test
    void theLaterOfTwoDatabasesHasTheNotes() throws IOException {
        Path file = zipped("trees.apkg", Map.of("collection.anki2", RUBBISH, "collection.anki21", sample()));
        assertEquals(104, cards(file).size());
    }

    @Test
    void theStandInForADatabaseThatCannotBeUnpackedIsNeverPlayed() throws IOException {
        Path file = zipped("trees.apkg", Map.of("collection.anki2", sample(), "collection.anki21b", RUBBISH));
        assertRefused("Support older Anki versions", file);
    }

    @Test
    void whatIsDamagedIsSaidToBe() throws IOException {
        assertRefused("damaged", Files.write(folder.resolve("text.apkg"), RUBBISH));
        assertRefused("damaged", zipped("other.apkg", Map.of("media", RUBBISH)));
        assertRefused("damaged", zipped("rubbish.apkg", Map.of("collection.anki2", RUBBISH)));
        assertRefused("damaged", zipped("cut.apkg", Map.of("collection.anki2", Arrays.copyOf(sample(), 4096))));
    }

    @Test
    void aChangedLetterInTheZipIsNoticed() throws IOException {
        Path file = zipped("trees.apkg", Map.of("collection.anki2", sample()));
        Files.writeString(file, Files.readString(file, ISO_8859_1).replace("roble", "robla"), ISO_8859_1);
        assertRefused("damaged", file);
    }

    @Test
    void noDamageToADatabaseThrowsAnythingElseOrNeverEnds() throws IOException {
        byte[] sound = sample();
        Random random = new Random(1);
        int refused = 0;
        for (int round = 0; round < 300; round++) {
            byte[] damaged = sound.clone();
            for (int count = 0; count < 4; count++) {
                damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
            }
            try {
                AnkiCollection.asAnExport(damaged);
            } catch (DataFormatException expected) {
                refused++;
            }
        }
        assertTrue(refused > 0);
    }
}

package terminalwordle.words.anki;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.zip.DataFormatException;
import terminalwordle.base.Csv;
import terminalwordle.base.Text;
import terminalwordle.words.anki.SqliteFile.Row;
import terminalwordle.words.cells.Cells;

/** Writes the notes of Anki's database out as Anki's own text export would, so that the one reader of decks reads them. */
@SuppressWarnings("NotAMessage")
public final class AnkiCollection {
    // These are columns of the tables "notes", "cards" and "col".
    private static final int TYPE_OF_A_NOTE = 2;
    private static final int FIELDS_OF_A_NOTE = 6;
    private static final int NOTE_OF_A_CARD = 1;
    private static final int DECK_OF_A_CARD = 2;
    private static final int ALL_TYPES = 9;

    private static final String BETWEEN_FIELDS = "\u001F";

    /** No card has room for more. Even if every character is a quote, and so doubled, the cell can still be read. */
    private static final int LONGEST_FIELD = 4000;

    private record Note(String type, String deck, List<String> fields) {}

    private AnkiCollection() {}

    /** The commonest type of note comes first, since a table is judged by its first rows, and its fields name the columns. */
    public static String asAnExport(byte[] database) throws DataFormatException {
        List<List<Note>> types = byType(notesOf(database));
        if (types.isEmpty()) {
            return "";
        }
        String description = SqliteFile.rowsOf("col", database).stream()
                .map(row -> row.at(ALL_TYPES))
                .findFirst()
                .orElse("");
        FieldNames names = new FieldNames(description);
        String usual = types.get(0).get(0).type();
        int width = types.stream()
                .mapToInt(notes ->
                        Math.min(FieldNames.MOST_FIELDS, notes.get(0).fields().size()))
                .max()
                .orElseThrow();

        StringBuilder export = new StringBuilder(top(names.of(usual), width));
        for (List<Note> notes : types) {
            List<Integer> places = names.counterparts(usual, notes.get(0).type());
            for (Note note : notes) {
                export.append(line(cellsOf(note, places, width)));
            }
        }
        return export.toString();
    }

    private static List<Note> notesOf(byte[] database) throws DataFormatException {
        Map<String, String> decks = new HashMap<>();
        for (Row card : SqliteFile.rowsOf("cards", database)) {
            decks.putIfAbsent(card.at(NOTE_OF_A_CARD), card.at(DECK_OF_A_CARD));
        }
        List<Note> notes = new ArrayList<>();
        for (Row note : SqliteFile.rowsOf("notes", database)) {
            String deck = decks.getOrDefault(String.valueOf(note.key()), "");
            String[] fields = note.at(FIELDS_OF_A_NOTE).split(BETWEEN_FIELDS, FieldNames.MOST_FIELDS + 1);
            notes.add(new Note(note.at(TYPE_OF_A_NOTE), deck, List.of(fields)));
        }
        return notes;
    }

    private static List<List<Note>> byType(List<Note> notes) {
        Map<String, List<Note>> ofType =
                notes.stream().collect(Collectors.groupingBy(Note::type, LinkedHashMap::new, Collectors.toList()));
        return ofType.values().stream()
                .sorted(Comparator.comparingInt(List<Note>::size).reversed())
                .toList();
    }

    /** The type and the deck come last, so that a column has the number that its field has in Anki. */
    private static String top(List<String> names, int width) {
        String top = "#separator:comma\n#html:true\n";
        top += "#notetype column:" + (width + 1) + "\n#deck column:" + (width + 2) + "\n";
        if (names.isEmpty()) {
            return top;
        }
        return top + "#columns:" + line(names);
    }

    private static List<String> cellsOf(Note note, List<Integer> places, int width) {
        List<String> cells = new ArrayList<>();
        for (int column = 0; column < width; column++) {
            int place = column < places.size() ? places.get(column) : column;
            cells.add(Cells.at(note.fields(), place));
        }
        cells.add(note.type());
        cells.add(note.deck());
        return cells;
    }

    private static String line(List<String> cells) {
        return cells.stream().map(AnkiCollection::quoted).collect(Collectors.joining(",", "", "\n"));
    }

    /** A field is HTML, in which the end of a line is only a space. */
    private static String quoted(String field) {
        String text = Text.shortened(field, LONGEST_FIELD).replace('\n', ' ').replace('\r', ' ');
        return Csv.quoted(text);
    }
}

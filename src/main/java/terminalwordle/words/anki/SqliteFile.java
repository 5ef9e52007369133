package terminalwordle.words.anki;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.zip.DataFormatException;
import terminalwordle.words.cells.Cells;

/**
 * Reads whole tables from an SQLite database, as "Database File Format" at sqlite.org describes it. The file is cut into
 * pages of one size. A table is a tree of them, with its rows in the leaves.
 */
final class SqliteFile {
    /** A table whose first column is its key keeps that here, and has the column empty. */
    record Row(long key, List<String> values) {
        String at(int column) {
            return Cells.at(values, column);
        }
    }

    // The format fixes these places in the file's header.
    private static final int PAGE_SIZE = 16;
    private static final int RESERVED_IN_A_PAGE = 20;
    private static final int END_OF_THE_HEADER = 100;

    /** This size does not fit the header's two bytes, and is written as 1. */
    private static final int LARGEST_PAGE = 65_536;

    // A page starts with its kind, and has these places.
    private static final int BRANCH = 5;
    private static final int LEAF = 13;
    private static final int NUMBER_OF_CELLS = 3;
    private static final int LAST_CHILD = 8;
    private static final int CELLS_OF_A_LEAF = 8;
    private static final int CELLS_OF_A_BRANCH = 12;

    // The table on the first page lists all others, in these columns.
    private static final int NAME = 1;
    private static final int ROOT_PAGE = 3;

    private final byte[] bytes;
    private final ByteBuffer file;
    private final int pageSize;
    private final int usableSize;

    // A damaged file may lead round in a circle. A sound one has no page twice, and no more in its rows than its own
    // length.
    private final BitSet pagesRead = new BitSet();
    private long bytesLeft;

    private SqliteFile(byte[] bytes) {
        this.bytes = bytes;
        file = ByteBuffer.wrap(bytes);
        int written = file.getChar(PAGE_SIZE);
        pageSize = written == 1 ? LARGEST_PAGE : written;
        usableSize = pageSize - Byte.toUnsignedInt(file.get(RESERVED_IN_A_PAGE));
        bytesLeft = bytes.length;
    }

    /** Returns a table's rows in the order of their keys, or throws if it is missing or damaged. */
    static List<Row> rowsOf(String table, byte[] database) throws DataFormatException {
        try {
            SqliteFile file = new SqliteFile(database);
            for (Row listed : file.rowsBelow(1)) {
                if (listed.at(NAME).equals(table)) {
                    return file.rowsBelow(Integer.parseInt(listed.at(ROOT_PAGE)));
                }
            }
            throw new DataFormatException();
        } catch (IndexOutOfBoundsException
                | BufferUnderflowException
                | IllegalArgumentException
                | ArithmeticException e) {
            // Each of these comes of a place or a size that no sound file has.
            throw new DataFormatException();
        }
    }

    private List<Row> rowsBelow(int root) throws DataFormatException {
        List<Row> rows = new ArrayList<>();
        Deque<Integer> waiting = new ArrayDeque<>(List.of(root));
        while (!waiting.isEmpty()) {
            int page = waiting.pop();
            int start = startOf(page);
            int head = page == 1 ? END_OF_THE_HEADER : start;
            if (file.get(head) == LEAF) {
                for (int cell : cellsOf(start, head, CELLS_OF_A_LEAF)) {
                    rows.add(rowAt(cell));
                }
            } else {
                require(file.get(head) == BRANCH);
                // The children are stacked from the last, so that the first is read first.
                waiting.push(file.getInt(head + LAST_CHILD));
                List<Integer> cells = cellsOf(start, head, CELLS_OF_A_BRANCH);
                for (int index = cells.size() - 1; index >= 0; index--) {
                    waiting.push(file.getInt(cells.get(index)));
                }
            }
        }
        return rows;
    }

    /** Pages are counted from 1. */
    private int startOf(int page) throws DataFormatException {
        int start = Math.multiplyExact(page - 1, pageSize);
        require(pageSize > 0 && start >= 0 && start < bytes.length && !pagesRead.get(page));
        pagesRead.set(page);
        return start;
    }

    /** Gives the place in the file of each cell of a page. */
    private List<Integer> cellsOf(int start, int head, int listOfCells) {
        List<Integer> cells = new ArrayList<>();
        for (int index = 0; index < file.getChar(head + NUMBER_OF_CELLS); index++) {
            cells.add(start + file.getChar(head + listOfCells + Character.BYTES * index));
        }
        return cells;
    }

    /** The rest of a long row follows on a chain of pages, each of which starts with the number of the next. */
    private Row rowAt(int cell) throws DataFormatException {
        file.position(cell);
        long size = SqliteRecord.varint(file);
        long key = SqliteRecord.varint(file);
        require(size > 0 && size <= bytesLeft);
        bytesLeft -= size;
        byte[] row = new byte[(int) size];
        int filled = sizeInTheLeaf(row.length);
        file.get(row, 0, filled);
        int link = file.position();
        while (filled < row.length) {
            link = startOf(file.getInt(link));
            int part = Math.min(row.length - filled, usableSize - Integer.BYTES);
            System.arraycopy(bytes, link + Integer.BYTES, row, filled, part);
            filled += part;
        }
        return new Row(key, SqliteRecord.valuesOf(row));
    }

    /** These formulas are the format's own. They leave so much in the leaf that the last page of the chain is full, if they can. */
    private int sizeInTheLeaf(int size) {
        int most = usableSize - 35;
        if (size <= most) {
            return size;
        }
        int least = (usableSize - 12) * 32 / 255 - 23;
        int fillingTheChain = least + (size - least) % (usableSize - Integer.BYTES);
        return fillingTheChain <= most ? fillingTheChain : least;
    }

    private static void require(boolean sound) throws DataFormatException {
        if (!sound) {
            throw new DataFormatException();
        }
    }
}

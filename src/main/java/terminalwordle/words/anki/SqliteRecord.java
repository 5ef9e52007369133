package terminalwordle.words.anki;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Decodes one row of an SQLite table. It starts with a type for each value, and the values follow. */
final class SqliteRecord {
    /** These are the sizes in bytes of the types 0 to 11. */
    private static final List<Integer> SIZES = List.of(0, 1, 2, 3, 4, 6, 8, 8, 0, 0, 0, 0);

    private static final int LAST_INTEGER_TYPE = 6;

    // These two numbers are so common that they take no bytes.
    private static final int TYPE_OF_ZERO = 8;
    private static final int TYPE_OF_ONE = 9;

    private static final int LONGEST_VARINT = 9;
    private static final int BITS_OF_A_PART = 7;
    private static final int PART = 0b0111_1111;

    private SqliteRecord() {}

    /** Gives texts and whole numbers as text. Any other value is the empty text. */
    static List<String> valuesOf(byte[] row) {
        ByteBuffer types = ByteBuffer.wrap(row);
        int startOfValues = Math.toIntExact(varint(types));
        List<String> values = new ArrayList<>();
        int at = startOfValues;
        while (types.position() < startOfValues) {
            int type = Math.toIntExact(varint(types));
            // From 12 on, an even type is raw bytes and an odd one is text, and the type says how long it is.
            int size = type < SIZES.size() ? SIZES.get(type) : (type - SIZES.size()) / 2;
            values.add(valueOf(type, row, at, size));
            at += size;
        }
        return values;
    }

    private static String valueOf(int type, byte[] row, int at, int size) {
        if (type >= 1 && type <= LAST_INTEGER_TYPE) {
            return new BigInteger(row, at, size).toString();
        }
        if (type == TYPE_OF_ZERO || type == TYPE_OF_ONE) {
            return String.valueOf(type - TYPE_OF_ZERO);
        }
        boolean isText = type > SIZES.size() && type % 2 == 1;
        return isText ? new String(row, at, size, UTF_8) : "";
    }

    /** Reads a number that takes seven bits from each byte, up to one whose top bit is clear. A ninth byte gives all eight. */
    static long varint(ByteBuffer bytes) {
        long number = 0;
        for (int count = 1; count < LONGEST_VARINT; count++) {
            byte next = bytes.get();
            number = (number << BITS_OF_A_PART) | (next & PART);
            if (next >= 0) {
                return number;
            }
        }
        return (number << Byte.SIZE) | Byte.toUnsignedInt(bytes.get());
    }
}

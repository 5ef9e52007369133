package terminalwordle.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import terminalwordle.base.Letters;

/** Between the program's UTF-8 and a terminal that has another encoding. */
public final class Recoding {
    interface Sink {
        void write(String text) throws IOException;
    }

    private Recoding() {}

    /** The one that a locale such as {@code de_DE.ISO-8859-1} names or, if it names none, stands for. Plain C is taken as UTF-8. */
    public static Charset ofLocale(String locale, String systemEncoding) {
        String name = locale.split("@", -1)[0];
        boolean named = name.contains(".");
        String encoding = named ? name.substring(name.indexOf('.') + 1) : systemEncoding;
        if (Letters.lower(encoding).replace("-", "").equals("utf8")) {
            return UTF_8;
        }
        try {
            Charset charset = Charset.forName(Letters.lower(encoding)
                    .replaceFirst("^iso-?8859-?", "iso-8859-")
                    .replaceFirst("^(euc|koi8)-?", "$1-"));
            return named || !charset.equals(StandardCharsets.US_ASCII) ? charset : UTF_8;
        } catch (IllegalArgumentException unknown) {
            return named ? StandardCharsets.US_ASCII : UTF_8;
        }
    }

    static byte[] toUtf8(byte[] bytes, Charset charset) {
        return charset.equals(UTF_8) ? bytes : new String(bytes, charset).getBytes(UTF_8);
    }

    /** A terminal hands over whole characters at each read. */
    static InputStream input(InputStream typed, Charset charset) {
        return new InputStream() {
            private InputStream recoded = InputStream.nullInputStream();

            @Override
            public int read(byte[] bytes, int from, int length) throws IOException {
                if (recoded.available() == 0) {
                    byte[] line = new byte[KeyDecoder.LIMIT];
                    recoded = new ByteArrayInputStream(
                            toUtf8(Arrays.copyOf(line, Math.max(0, typed.read(line))), charset));
                }
                return recoded.read(bytes, from, length);
            }

            @Override
            public int read() throws IOException {
                byte[] single = new byte[1];
                return read(single, 0, 1) < 0 ? -1 : single[0] & 0xFF;
            }
        };
    }

    /** The program hands over whole characters at each write. */
    static OutputStream output(Sink sink) {
        return new OutputStream() {
            @Override
            public void write(byte[] bytes, int from, int length) throws IOException {
                sink.write(new String(bytes, from, length, UTF_8));
            }

            @Override
            public void write(int single) throws IOException {
                write(new byte[] {(byte) single});
            }
        };
    }
}

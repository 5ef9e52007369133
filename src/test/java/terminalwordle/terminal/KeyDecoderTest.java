package terminalwordle.terminal;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import terminalwordle.Reference;
import terminalwordle.base.Letters;

class KeyDecoderTest {
    private static final long ESCAPE_WAIT = 50;

    private final KeyDecoder decoder = new KeyDecoder(ESCAPE_WAIT);

    static List<List<String>> cases() {
        return Reference.table(Path.of("src/test/resources/keys.tsv"));
    }

    @Test
    void theOutsideCasesHold() {
        // They take F2 for a key that means nothing.
        Reference.vectors("keys.tsv").stream()
                .filter(row -> !decode(List.of(unescape(row.get(0)).getBytes(ISO_8859_1)))
                        .equals("F2"))
                .forEach(this::decodesTheSameHoweverTheBytesAreSplit);
    }

    @ParameterizedTest
    @MethodSource("cases")
    void decodesTheSameHoweverTheBytesAreSplit(List<String> row) {
        byte[] bytes = unescape(row.get(0)).getBytes(ISO_8859_1);
        for (int split = 0; split <= bytes.length; split++) {
            assertEquals(
                    unescape(row.get(1)),
                    decode(List.of(Arrays.copyOf(bytes, split), Arrays.copyOfRange(bytes, split, bytes.length))),
                    "split at " + split);
        }
        assertEquals(
                unescape(row.get(1)),
                decode(IntStream.range(0, bytes.length)
                        .mapToObj(i -> new byte[] {bytes[i]})
                        .toList()));
    }

    private static String decode(List<byte[]> reads) {
        KeyDecoder decoder = new KeyDecoder(ESCAPE_WAIT);
        List<KeyEvent> events = new ArrayList<>();
        long now = 0;
        for (byte[] read : reads) {
            now += ESCAPE_WAIT / 2 - 1;
            events.addAll(decoder.feed(read, now));
        }
        events.addAll(decoder.tick(now + 10_000));
        assertEquals(Long.MAX_VALUE, decoder.deadline());
        return events.stream()
                .filter(event -> !(event instanceof KeyEvent.Reply))
                .map(KeyDecoderTest::name)
                .collect(Collectors.joining(" "));
    }

    private static String name(KeyEvent event) {
        if (event instanceof KeyEvent.Typed typed) {
            return Character.toString(typed.codePoint());
        }
        if (event instanceof KeyEvent.Click click) {
            return "Click(" + click.column() + "," + click.row() + ")";
        }
        if (event instanceof KeyEvent.Paste paste) {
            return "Paste(" + paste.text() + ")";
        }
        return Stream.of(event.toString().split("_"))
                .map(part -> part.charAt(0) + Letters.lower(part.substring(1)))
                .collect(Collectors.joining());
    }

    private static String unescape(String text) {
        return Pattern.compile("\\\\(x..|.)").matcher(text).replaceAll(code -> {
            String name = code.group(1);
            char meant = name.length() == 3
                    ? (char) Integer.parseInt(name.substring(1), 16)
                    : "\u001b\r\n\t\\".charAt("ernt\\".indexOf(name));
            return Matcher.quoteReplacement("" + meant);
        });
    }

    private List<KeyEvent> feed(String text, long now) {
        return decoder.feed(text.getBytes(UTF_8), now);
    }

    @Test
    void escIsAKeyOnlyAfterSilence() {
        assertEquals(List.of(), feed("\u001b", 100));
        assertEquals(List.of(), decoder.tick(149));
        assertEquals(List.of(Key.ESCAPE), decoder.tick(150));
        assertEquals(List.of(new KeyEvent.Typed('a')), feed("a", 151));
    }

    @Test
    void aBracketJustAfterEscStillBeginsASequence() {
        feed("\u001b", 0);
        assertEquals(List.of(Key.ESCAPE, Key.LEFT), feed("[D", 549));
        feed("\u001b", 1000);
        assertEquals(List.of(Key.ESCAPE, new KeyEvent.Typed('[')), feed("[", 1550));
    }

    @Test
    void aSequenceIsAwaitedLongButNotForEver() {
        feed("\u001b]", 0);
        assertEquals(List.of(), feed("a", 999));
        assertEquals(List.of(new KeyEvent.Typed('a')), feed("a", 1999));
    }

    @Test
    void whatPassesTheLimitIsDropped() {
        assertEquals(
                List.of(new KeyEvent.Paste("a".repeat(KeyDecoder.LIMIT))),
                feed("\u001b[200~" + "a".repeat(1_000_000) + "\u001b[201~", 0));
        assertEquals(List.of(new KeyEvent.Typed('k')), feed("\u001b[" + "1;".repeat(500_000) + "zk", 0));
    }

    @Test
    void theTerminalsRepliesAreToldFromKeys() {
        assertEquals(
                List.of(
                        KeyEvent.Reply.DARK,
                        KeyEvent.Reply.LIGHT,
                        KeyEvent.Reply.DARK,
                        KeyEvent.Reply.LIGHT,
                        KeyEvent.Reply.DARK,
                        KeyEvent.Reply.LIGHT,
                        KeyEvent.Reply.ATTRIBUTES),
                feed(
                        "\u001b]11;rgb:0000/2b2b/3636\u0007\u001b]11;rgb:fd/f6/e3\u001b\\\u001b]11;rgb:f/0/f\u0007\u001b]11;rgba:0/f/0/0\u0007\u001b[?997;1n\u001b[?997;2n\u001b]10;rgb:0/0/0\u0007\u001b]11;rgb:0//0\u0007\u001b]11;rgb:0/00000/0\u0007\u001b]11;rgb:0/0\u0007\u001b[?1;2c",
                        0));
    }
}

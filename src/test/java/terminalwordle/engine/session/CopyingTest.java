package terminalwordle.engine.session;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import terminalwordle.base.Audience;
import terminalwordle.base.Dice;
import terminalwordle.host.Host;
import terminalwordle.host.StandardStream;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.settings.Setting;
import terminalwordle.store.Store;
import terminalwordle.terminal.Terminal;
import terminalwordle.words.WordLists;

class CopyingTest {
    private static final Message SHARE = As.eyeOrEar(As.own("3/6"), As.own("three of six"));

    private final List<String> clipboard = new ArrayList<>();

    private Session sessionFor(Audience player, boolean clipboardWorks) {
        return Sessions.on(new Desk(player, clipboard, clipboardWorks), WordLists.builtIn());
    }

    @Test
    void aPersonsTextGoesToTheClipboard() {
        assertTrue(sessionFor(Audience.PERSON, true).copy(SHARE));
        assertEquals(List.of("3/6"), clipboard);
    }

    @Test
    void aListenerCopiesWhatTheirFriendsCanRead() {
        Session session = sessionFor(Audience.PERSON, true);
        session.configure(Setting.SPOKEN, "on");
        assertTrue(session.copy(SHARE));
        assertEquals(List.of("3/6"), clipboard);
    }

    @Test
    void aScriptsTextStaysOffTheClipboard() {
        assertFalse(sessionFor(Audience.SCRIPT, true).copy(SHARE));
        assertEquals(List.of(), clipboard);
    }

    @Test
    void aCopyThatFailedIsNotSaidToHaveWorked() {
        assertFalse(sessionFor(Audience.PERSON, false).copy(SHARE));
    }

    /** A host that has a clipboard and nothing else. */
    private record Desk(Audience player, List<String> clipboard, boolean works) implements Host {
        @Override
        public boolean copy(String text) {
            clipboard.add(text);
            return works;
        }

        @Override
        public boolean isTerminal(StandardStream stream) {
            return player == Audience.PERSON;
        }

        @Override
        public Store store() {
            return Store.none();
        }

        @Override
        public Map<String, String> environment() {
            return Map.of();
        }

        @Override
        public InputStream input() {
            return InputStream.nullInputStream();
        }

        @Override
        public OutputStream output() {
            return OutputStream.nullOutputStream();
        }

        @Override
        public OutputStream errors() {
            return OutputStream.nullOutputStream();
        }

        @Override
        public Terminal terminal() throws IOException {
            throw new IOException("a test has no raw mode");
        }

        @Override
        public ZonedDateTime now() {
            return ZonedDateTime.parse("2026-03-28T12:00Z");
        }

        @Override
        public Dice dice() {
            return new Dice(1);
        }
    }
}

package terminalwordle.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import terminalwordle.command.Device;

class MainTest {

    @Test
    void aClosedOutputEndsQuietly() throws IOException {
        OutputStream closed = OutputStream.nullOutputStream();
        closed.close();
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        assertEquals(
                0,
                Main.run(
                        List.of(),
                        new FakeHost(
                                Map.of(),
                                new ByteArrayInputStream(new byte[9]),
                                closed,
                                errors,
                                ZonedDateTime::now,
                                Device.PIPES)));
        assertEquals("", errors.toString(UTF_8));
    }
}

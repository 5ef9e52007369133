package terminalwordle.store.disk;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.File;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.util.List;
import org.junit.jupiter.api.Test;
import terminalwordle.messages.English;
import terminalwordle.messages.Message;

class NoticesTest {
    private static final File RECORD = new File("record.txt");

    private final Notices notices = new Notices();

    @Test
    void theSamePhraseWithTheSameValuesIsToldOnce() {
        notices.damagedLines(RECORD, List.of(3));
        notices.damagedLines(RECORD, List.of(3));
        assertEquals(List.of("Skipped what is damaged in ‘record.txt’: line 3."), English.of(notices.take()));

        notices.damagedLines(RECORD, List.of(3));
        notices.damagedLines(RECORD, List.of());
        notices.damagedLines(RECORD, List.of(3, 4, 5, 6, 7, 8, 9));
        assertEquals(
                List.of("Skipped what is damaged in ‘record.txt’: lines 3, 4, 5, 6, 7 and 2 more."),
                English.of(notices.take()));
    }

    @Test
    void oneNoticeCoversEveryFailedWrite() {
        notices.cannotSave(RECORD, new IOException("No space left on device"));
        notices.cannotSave(new File("settings.txt"), new AccessDeniedException("settings.txt"));
        List<Message> told = notices.take();
        assertEquals(
                List.of("Nothing can be saved: cannot write ‘record.txt’ (no space left on device)."),
                English.of(told));
        assertEquals(
                "Nothing can be saved: cannot write 'record.txt', no space left on device.",
                English.spoken(told.get(0)));
    }
}

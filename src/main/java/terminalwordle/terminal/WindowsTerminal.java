package terminalwordle.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jline.nativ.Kernel32;

/** Windows Terminal or the classic console, through JLine's calls to the system. Its reads and writes are part of raw mode here. */
final class WindowsTerminal implements SystemTerminal {
    private static final int ECHO_INPUT = 0x4;
    private static final int WINDOW_INPUT = 0x8;
    private static final int MOUSE_INPUT = 0x10;
    private static final int SELECTING_TEXT = 0x20 | 0x40 | 0x80;
    private static final int SEQUENCES_IN = 0x200;
    private static final int SEQUENCES_OUT = 0x1 | 0x4;
    private static final int RECORDS_AT_ONCE = 256;
    private static final int UTF8_CODE_PAGE = 65001;

    private final long input = Kernel32.GetStdHandle(Kernel32.STD_INPUT_HANDLE);
    private final long output = Kernel32.GetStdHandle(Kernel32.STD_OUTPUT_HANDLE);
    private final long errors = Kernel32.GetStdHandle(Kernel32.STD_ERROR_HANDLE);
    private volatile Consumer<Signal> handler = signal -> {};
    private boolean passesCodesOn;
    private OptionalInt foundInput = OptionalInt.empty();
    private OptionalInt foundOutput = OptionalInt.empty();

    WindowsTerminal() throws IOException {
        OptionalInt found = mode(output);
        if (found.isPresent() && Kernel32.SetConsoleMode(output, found.getAsInt() | SEQUENCES_OUT) == 0) {
            throw new IOException("the full screen needs Windows 10 or later, with the legacy console turned off");
        }
        found.ifPresent(mode -> Kernel32.SetConsoleMode(output, mode));
    }

    /** None for a file or a pipe. */
    private static OptionalInt mode(long handle) {
        int[] mode = new int[1];
        return Kernel32.GetConsoleMode(handle, mode) == 0 ? OptionalInt.empty() : OptionalInt.of(mode[0]);
    }

    private long handle(int descriptor) {
        return descriptor == INPUT ? input : descriptor == OUTPUT ? output : errors;
    }

    @Override
    public boolean isTerminal(int descriptor) {
        return mode(handle(descriptor)).isPresent();
    }

    @Override
    public synchronized void enterRawMode() {
        noteModes();
        Kernel32.SetConsoleMode(
                input, (foundInput.orElse(0) & SELECTING_TEXT) | WINDOW_INPUT | MOUSE_INPUT | SEQUENCES_IN);
        Kernel32.SetConsoleMode(output, foundOutput.orElse(0) | SEQUENCES_OUT);
        // Wine's console counts an escape code as text, and leaves it to the terminal beyond.
        write(output, "\r");
        write(output, AnsiRenderer.RESET_STYLE);
        passesCodesOn = screen().cursorPosition.x > 0;
        write(output, "\r");
    }

    @Override
    public synchronized void enterLineMode(boolean echo) {
        noteModes();
        Kernel32.SetConsoleMode(input, foundInput.orElse(0) & (echo ? ~0 : ~ECHO_INPUT));
    }

    private void noteModes() {
        restoreMode();
        foundInput = mode(input);
        foundOutput = mode(output);
    }

    @Override
    public synchronized void restoreMode() {
        foundInput.ifPresent(mode -> Kernel32.SetConsoleMode(input, mode));
        foundOutput.ifPresent(mode -> Kernel32.SetConsoleMode(output, mode));
        foundInput = OptionalInt.empty();
        foundOutput = OptionalInt.empty();
    }

    private Kernel32.CONSOLE_SCREEN_BUFFER_INFO screen() {
        Kernel32.CONSOLE_SCREEN_BUFFER_INFO screen = new Kernel32.CONSOLE_SCREEN_BUFFER_INFO();
        Kernel32.GetConsoleScreenBufferInfo(output, screen);
        return screen;
    }

    @Override
    public Size size() {
        Kernel32.CONSOLE_SCREEN_BUFFER_INFO screen = screen();
        return screen.size.x == 0 ? Size.reported(0, 0) : Size.reported(screen.windowWidth(), screen.windowHeight());
    }

    @Override
    public boolean hasInput() {
        try {
            return Stream.of(Kernel32.readConsoleInputHelper(input, RECORDS_AT_ONCE, true))
                    .anyMatch(event -> !text(event).isEmpty());
        } catch (IOException e) {
            return false;
        }
    }

    @Override
    public byte[] read() {
        StringBuilder text = new StringBuilder();
        try {
            while (text.isEmpty() || Character.isHighSurrogate(text.charAt(text.length() - 1))) {
                for (Kernel32.INPUT_RECORD event : Kernel32.readConsoleInputHelper(input, RECORDS_AT_ONCE, false)) {
                    text.append(text(event));
                    if (event.eventType == Kernel32.INPUT_RECORD.WINDOW_BUFFER_SIZE_EVENT) {
                        handler.accept(Signal.RESIZED);
                    }
                }
            }
            return text.toString().getBytes(UTF_8);
        } catch (IOException e) {
            return new byte[0];
        }
    }

    private static String text(Kernel32.INPUT_RECORD event) {
        if (event.eventType == Kernel32.INPUT_RECORD.KEY_EVENT) {
            Kernel32.KEY_EVENT_RECORD key = event.keyEvent;
            return ConsoleKeys.ofKey(key.keyDown, key.keyCode, key.uchar, key.controlKeyState)
                    .repeat(Math.max(1, key.repeatCount));
        }
        Kernel32.MOUSE_EVENT_RECORD mouse = event.mouseEvent;
        return event.eventType == Kernel32.INPUT_RECORD.MOUSE_EVENT
                ? ConsoleKeys.ofMouse(mouse.buttonState, mouse.eventFlags, mouse.mousePosition.x, mouse.mousePosition.y)
                : "";
    }

    @Override
    public synchronized boolean write(String text) {
        return passesCodesOn
                ? AnsiRenderer.inPieces(text, size().columns()).stream().allMatch(piece -> write(output, piece))
                : write(output, text);
    }

    private static boolean write(long handle, String text) {
        int[] written = new int[1];
        for (int from = 0; from < text.length(); from += written[0]) {
            char[] rest = text.substring(from).toCharArray();
            if (Kernel32.WriteConsoleW(handle, rest, rest.length, written, 0) == 0 || written[0] == 0) {
                return false;
            }
        }
        return true;
    }

    /** The console hands over a line in its code page. */
    @Override
    public InputStream lineInput() {
        String page = "cp" + Kernel32.GetConsoleOutputCP();
        boolean utf8 = page.equals("cp" + UTF8_CODE_PAGE) || !Charset.isSupported(page);
        return Recoding.input(new FileInputStream(FileDescriptor.in), utf8 ? UTF_8 : Charset.forName(page));
    }

    @Override
    public OutputStream lineOutput(int descriptor, OutputStream bytes) {
        long handle = handle(descriptor);
        boolean emoji = !Capabilities.termOnWindows(System.getenv()).equals(Capabilities.CLASSIC_CONSOLE);
        return Recoding.output(text -> {
            int found = mode(handle).orElse(0);
            Kernel32.SetConsoleMode(handle, found | SEQUENCES_OUT);
            boolean sent = write(handle, emoji ? text : withLettersForSquares(text));
            Kernel32.SetConsoleMode(handle, found);
            if (!sent) {
                throw new IOException("the console has gone");
            }
        });
    }

    /** The classic console draws every emoji as the same box. */
    private static String withLettersForSquares(String text) {
        return text.replaceAll("🟩|🟧", "G").replaceAll("🟨|🟦", "Y").replace("\u2B1B\uFE0F", ".");
    }

    @Override
    public void onSignal(Consumer<Signal> newHandler) {
        handler = newHandler;
    }

    @Override
    public void ignoreSignals() {
        handler = signal -> {};
    }

    /** Windows has no job control, so the game comes straight back. */
    @Override
    public void suspend() {}
}

package terminalwordle.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Console;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jline.nativ.Kernel32;
import terminalwordle.base.ShareSquare;

/**
 * Windows Terminal or the classic console, reached through JLine's calls to the system. Unlike on Unix, raw mode needs
 * those calls for its reads and writes too.
 */
final class WindowsTerminal implements SystemTerminal {
    // These are bits of the console's modes, as SetConsoleMode takes them.
    private static final int ECHO_INPUT = 0x4;
    private static final int WINDOW_INPUT = 0x8;
    private static final int MOUSE_INPUT = 0x10;
    private static final int SELECTING_TEXT = 0x20 | 0x40 | 0x80;
    private static final int SEQUENCES_IN = 0x200;
    private static final int SEQUENCES_OUT = 0x1 | 0x4;

    /** Most calls to Windows return this when they fail. */
    private static final int FAILED = 0;

    private static final int RECORDS_AT_ONCE = 256;
    private static final int UTF8_CODE_PAGE = 65001;

    private final long input = Kernel32.GetStdHandle(Kernel32.STD_INPUT_HANDLE);
    private final long output = Kernel32.GetStdHandle(Kernel32.STD_OUTPUT_HANDLE);
    private final long errors = Kernel32.GetStdHandle(Kernel32.STD_ERROR_HANDLE);
    private final String term;
    private volatile Consumer<Signal> handler = signal -> {};

    /** Wine's console counts an escape code as text, and leaves it to the terminal beyond. */
    private boolean passesCodesOn;

    private OptionalInt foundInput = OptionalInt.empty();
    private OptionalInt foundOutput = OptionalInt.empty();

    /** Tries the console's support for escape codes, and then puts its mode back. */
    WindowsTerminal() throws IOException {
        // This is judged once, because on the full screen every console's buffer is just as high as its window.
        Kernel32.CONSOLE_SCREEN_BUFFER_INFO screen = screen();
        term = Capabilities.termOnWindows(System.getenv(), screen.size.y, screen.windowHeight());
        OptionalInt found = mode(output);
        if (found.isEmpty()) {
            return;
        }
        int result = Kernel32.SetConsoleMode(output, found.getAsInt() | SEQUENCES_OUT);
        if (result == FAILED) {
            throw new TerminalFailure(TerminalSays.OLD_WINDOWS);
        }
        Kernel32.SetConsoleMode(output, found.getAsInt());
    }

    /** A file or a pipe has no mode. */
    private static OptionalInt mode(long handle) {
        int[] mode = new int[1];
        int result = Kernel32.GetConsoleMode(handle, mode);
        if (result == FAILED) {
            return OptionalInt.empty();
        }
        return OptionalInt.of(mode[0]);
    }

    private long handle(int descriptor) {
        return switch (descriptor) {
            case INPUT -> input;
            case OUTPUT -> output;
            default -> errors;
        };
    }

    @Override
    public String term() {
        return term;
    }

    @Override
    public boolean isTerminal(int descriptor) {
        return mode(handle(descriptor)).isPresent();
    }

    @Override
    public synchronized void enterRawMode() {
        noteModes();
        int selecting = foundInput.orElse(0) & SELECTING_TEXT;
        Kernel32.SetConsoleMode(input, selecting | WINDOW_INPUT | MOUSE_INPUT | SEQUENCES_IN);
        Kernel32.SetConsoleMode(output, foundOutput.orElse(0) | SEQUENCES_OUT);
        passesCodesOn = countsCodesAsText();
    }

    /** Sends a code that prints nothing, and sees whether the console's cursor has moved. */
    private boolean countsCodesAsText() {
        write(output, "\r");
        write(output, AnsiRenderer.RESET_STYLE);
        boolean moved = screen().cursorPosition.x > 0;
        write(output, "\r");
        return moved;
    }

    @Override
    public synchronized void enterLineMode(Echo echo) {
        noteModes();
        int mode = foundInput.orElse(0);
        if (echo == Echo.OFF) {
            mode &= ~ECHO_INPUT;
        }
        Kernel32.SetConsoleMode(input, mode);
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
        if (screen.size.x == 0) {
            return Size.reported(0, 0);
        }
        return Size.reported(screen.windowWidth(), screen.windowHeight());
    }

    @Override
    public boolean hasInput() {
        try {
            return Stream.of(peekAtRecords()).anyMatch(event -> !text(event).isEmpty());
        } catch (IOException e) {
            return false;
        }
    }

    @Override
    public byte[] read() {
        StringBuilder text = new StringBuilder();
        try {
            while (!endsWithWholeCharacter(text)) {
                for (Kernel32.INPUT_RECORD event : takeRecords()) {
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

    private Kernel32.INPUT_RECORD[] peekAtRecords() throws IOException {
        return Kernel32.readConsoleInputHelper(input, RECORDS_AT_ONCE, true);
    }

    private Kernel32.INPUT_RECORD[] takeRecords() throws IOException {
        return Kernel32.readConsoleInputHelper(input, RECORDS_AT_ONCE, false);
    }

    private static boolean endsWithWholeCharacter(StringBuilder text) {
        return !text.isEmpty() && !Character.isHighSurrogate(text.charAt(text.length() - 1));
    }

    /** Returns what a terminal would send for one of the console's records. */
    private static String text(Kernel32.INPUT_RECORD event) {
        if (event.eventType == Kernel32.INPUT_RECORD.KEY_EVENT) {
            int times = Math.max(1, event.keyEvent.repeatCount);
            return keyText(event.keyEvent).repeat(times);
        }
        if (event.eventType == Kernel32.INPUT_RECORD.MOUSE_EVENT) {
            Kernel32.MOUSE_EVENT_RECORD mouse = event.mouseEvent;
            Kernel32.COORD cell = mouse.mousePosition;
            return ConsoleKeys.ofMouse(mouse.buttonState, mouse.eventFlags, cell.x, cell.y);
        }
        return "";
    }

    private static String keyText(Kernel32.KEY_EVENT_RECORD key) {
        if (key.keyDown) {
            return ConsoleKeys.ofKeyDown(key.keyCode, key.uchar, key.controlKeyState);
        }
        return ConsoleKeys.ofKeyUp(key.keyCode, key.uchar);
    }

    @Override
    public synchronized boolean write(String text) {
        if (!passesCodesOn) {
            return write(output, text);
        }
        // Such a console would pass the question on too, and then hand the reply over as typed letters.
        String withoutQuestion = text.replace(AnsiRenderer.ASK_BACKGROUND, "");
        for (String piece : AnsiRenderer.inPieces(withoutQuestion, size().columns())) {
            boolean sent = write(output, piece);
            if (!sent) {
                return false;
            }
        }
        return true;
    }

    /** The console may take only part of the text at each call. */
    private static boolean write(long handle, String text) {
        int[] written = new int[1];
        int from = 0;
        while (from < text.length()) {
            char[] rest = text.substring(from).toCharArray();
            int result = Kernel32.WriteConsoleW(handle, rest, rest.length, written, 0);
            if (result == FAILED || written[0] == 0) {
                return false;
            }
            from += written[0];
        }
        return true;
    }

    /** A line comes in the console's input code page, which JLine cannot ask for, and Java's own console knows. */
    @Override
    @SuppressWarnings("SystemConsoleNull")
    public InputStream lineInput() {
        // Java 22 to 24 would otherwise give a console that changes the modes and takes keys on a thread of its own.
        System.setProperty("jdk.console", "java.base");
        Console console = System.console();
        if (console == null) {
            // Java has no console while the output is redirected. The two code pages are nearly always the same.
            return Recoding.input(new InputStreamReader(new FileInputStream(FileDescriptor.in), outputCharset()));
        }
        return Recoding.input(console.reader());
    }

    private static Charset outputCharset() {
        int codePage = Kernel32.GetConsoleOutputCP();
        String name = "cp" + codePage;
        if (codePage == UTF8_CODE_PAGE || !Charset.isSupported(name)) {
            return UTF_8;
        }
        return Charset.forName(name);
    }

    @Override
    public OutputStream lineOutput(int descriptor, OutputStream bytes) {
        long handle = handle(descriptor);
        if (term.equals(Capabilities.CLASSIC_CONSOLE)) {
            // The classic console draws every emoji as the same box.
            return Recoding.output(text -> writeInLineMode(handle, ShareSquare.asCharacters(text)));
        }
        return Recoding.output(text -> writeInLineMode(handle, text));
    }

    /** Escape codes are turned on only for the write, so that the console is left as it was found. */
    private static void writeInLineMode(long handle, String text) throws IOException {
        int found = mode(handle).orElse(0);
        Kernel32.SetConsoleMode(handle, found | SEQUENCES_OUT);
        boolean sent = write(handle, text);
        Kernel32.SetConsoleMode(handle, found);
        if (!sent) {
            throw new TerminalFailure(TerminalSays.CONSOLE_HAS_GONE);
        }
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

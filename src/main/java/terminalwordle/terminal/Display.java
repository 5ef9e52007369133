package terminalwordle.terminal;

import java.util.concurrent.TimeUnit;

/** The full screen of a terminal. Giving it back is safe to do twice, from any thread, and never overlaps a draw. */
public final class Display {
    /** How long leaving waits for replies that are due, which would otherwise land in the shell. */
    public static final long REPLY_WAIT = 200;

    /** A terminal that has said nothing for this long is not going to. */
    private static final long REPLIES_DUE_NANOS = 2_000_000_000L;

    private final Terminal terminal;
    private final Capabilities capabilities;
    private final AnsiRenderer renderer;
    private boolean taken;
    private boolean closed;
    private String unsent = "";
    private long askedAt;
    private boolean asking;

    public Display(Terminal terminal, Capabilities capabilities) {
        this.terminal = terminal;
        this.capabilities = capabilities;
        renderer = new AnsiRenderer(capabilities.alternateScreen());
    }

    public Terminal terminal() {
        return terminal;
    }

    public Capabilities capabilities() {
        return capabilities;
    }

    public synchronized void take() {
        if (!closed) {
            terminal.enterRawMode();
            unsent = taken ? "" : renderer.enter();
            taken = true;
            renderer.forget();
        }
    }

    /** Shows a frame in at most one write. False means that the terminal has gone. */
    public synchronized boolean draw(Frame frame, boolean mouse, boolean watchTheme) {
        String theme = taken ? renderer.watchTheme(watchTheme && capabilities.answers()) : "";
        if (watchTheme && !theme.isEmpty()) {
            asking = true;
            askedAt = System.nanoTime();
        }
        String codes = taken ? unsent + renderer.mouse(mouse) + theme + renderer.render(frame) : "";
        unsent = "";
        return codes.isEmpty() || terminal.write(codes);
    }

    public synchronized boolean awaitsReplies() {
        return asking && System.nanoTime() - askedAt < REPLIES_DUE_NANOS;
    }

    public synchronized void replied() {
        asking = false;
        notifyAll();
    }

    public synchronized void repaint() {
        renderer.forget();
    }

    public synchronized void copy(String text) {
        unsent += AnsiRenderer.copy(text);
    }

    public synchronized void giveBack() {
        if (taken) {
            terminal.write(unsent + renderer.leave());
            terminal.restoreMode();
            taken = false;
        }
    }

    /** Gives the terminal back for good, from a thread other than the one that reads the replies. */
    public synchronized void close() {
        long end = System.nanoTime() + TimeUnit.MILLISECONDS.toNanos(REPLY_WAIT);
        try {
            while (taken && awaitsReplies() && System.nanoTime() < end) {
                TimeUnit.NANOSECONDS.timedWait(this, end - System.nanoTime());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        giveBack();
        closed = true;
    }
}

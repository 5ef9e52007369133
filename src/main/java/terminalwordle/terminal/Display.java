package terminalwordle.terminal;

/** The full screen of a terminal. Giving it back is safe to do twice, from any thread, and never overlaps a draw. */
public final class Display {
    private final Terminal terminal;
    private final Capabilities capabilities;
    private final AnsiRenderer renderer;
    private boolean taken;
    private boolean closed;
    private String unsent = "";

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
    public synchronized boolean draw(Frame frame, boolean mouse) {
        String codes = taken ? unsent + renderer.mouse(mouse) + renderer.render(frame) : "";
        unsent = "";
        return codes.isEmpty() || terminal.write(codes);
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

    /** Gives the terminal back for good. */
    public synchronized void close() {
        giveBack();
        closed = true;
    }
}

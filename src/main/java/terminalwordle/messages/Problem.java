package terminalwordle.messages;

import terminalwordle.base.Text;

/** Something that went wrong, and that the player is told in one line. */
public final class Problem extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String line;
    private final boolean wrongUsage;

    private Problem(String line, boolean wrongUsage) {
        super(line);
        this.line = line;
        this.wrongUsage = wrongUsage;
    }

    /** The player asked for something that makes no sense. */
    public static Problem usage(String line) {
        return new Problem(line, true);
    }

    /** The request made sense, but a file, a list or the terminal does not allow it. */
    public static Problem failure(String line) {
        return new Problem(line, false);
    }

    public String line() {
        return line;
    }

    /** Returns the line as a sentence of its own, for use inside a game. */
    public String sentence() {
        String capitalised = Text.capitalised(line);
        boolean endsInQuestion = line.endsWith("?)");
        if (endsInQuestion) {
            return capitalised;
        }
        return capitalised + ".";
    }

    public boolean wrongUsage() {
        return wrongUsage;
    }
}

package terminalwordle.base;

import java.util.Optional;

/** Every square that a shared result may have. Whatever writes, draws or reads squares takes them from here. */
public enum ShareSquare {
    GREEN("🟩", Mark.GREEN),
    ORANGE("🟧", Mark.GREEN),
    YELLOW("🟨", Mark.YELLOW),
    BLUE("🟦", Mark.YELLOW),
    BLACK("\u2B1B\uFE0F", Mark.GRAY),
    WHITE("\u2B1C\uFE0F", Mark.NONE);

    /**
     * Every square is this many Java characters long, and as many cells wide. It is either a surrogate pair, or a symbol
     * and its variation selector.
     */
    public static final int LENGTH = 2;

    private final String text;
    private final Mark mark;

    ShareSquare(String text, Mark mark) {
        this.text = text;
        this.mark = mark;
    }

    public String text() {
        return text;
    }

    public Mark mark() {
        return mark;
    }

    /** Finds the square that starts at an index of some text. The index may lie outside the text. */
    public static Optional<ShareSquare> at(String text, int index) {
        for (ShareSquare square : values()) {
            if (text.startsWith(square.text, index)) {
                return Optional.of(square);
            }
        }
        return Optional.empty();
    }

    /** Replaces each square in some text with a plain character, for a console that has no emoji. */
    public static String asCharacters(String text) {
        String plain = text;
        for (ShareSquare square : values()) {
            plain = plain.replace(square.text, square.character());
        }
        return plain;
    }

    private String character() {
        return switch (mark) {
            case GREEN -> "G";
            case YELLOW -> "Y";
            case GRAY -> ".";
            case NONE -> "-";
        };
    }
}

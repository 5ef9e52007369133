package terminalwordle.base;

import java.util.List;

/** What is known about a letter, from least to most. */
public enum Mark {
    NONE,
    GRAY,
    YELLOW,
    GREEN;

    public Mark best(Mark other) {
        return compareTo(other) >= 0 ? this : other;
    }

    /** Colours as {@code g}, {@code y} and {@code .}. */
    public static String pattern(List<Mark> marks) {
        StringBuilder pattern = new StringBuilder();
        for (Mark mark : marks) {
            pattern.append(" .yg".charAt(mark.ordinal()));
        }
        return pattern.toString();
    }
}

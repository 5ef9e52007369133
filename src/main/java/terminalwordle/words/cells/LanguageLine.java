package terminalwordle.words.cells;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import terminalwordle.base.Text;

/** Reads a first line such as {@code # language: es}, which a spreadsheet may have quoted or padded. */
public final class LanguageLine {
    private static final int LONGEST = 200;
    private static final String FORM = "(?i)\"?# *language *[:=] *([^\\s\",;]+)[\",; \t]*";

    private LanguageLine() {}

    /** Returns the language that a file's first line names, if it names one. */
    public static Optional<String> in(String text) {
        String start = Text.strip(text.substring(0, Math.min(text.length(), LONGEST)));
        if (!start.startsWith("#") && !start.startsWith("\"#")) {
            return Optional.empty();
        }
        Matcher declaration =
                Pattern.compile(FORM).matcher(start.lines().findFirst().orElse(""));
        if (!declaration.matches()) {
            return Optional.empty();
        }
        return Optional.of(declaration.group(1));
    }
}

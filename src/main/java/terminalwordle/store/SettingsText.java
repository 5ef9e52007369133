package terminalwordle.store;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import terminalwordle.base.Letters;
import terminalwordle.base.Lists;
import terminalwordle.base.Problem;
import terminalwordle.base.Range;
import terminalwordle.base.Text;

/** The settings file's format: {@code key = value} lines and {@code #} comments, as edited by hand. */
final class SettingsText {
    static final String NEW_FILE =
            "# Terminal Wordle settings: one \"key = value\" a line. Comments are kept.\nformat = 1\n";

    private static final String FORMAT_KEY = "format";

    private SettingsText() {}

    /** One line, cut into the parts that saving must keep apart. */
    private record Line(String key, String value, String comment) {
        static Line of(String text) {
            int hash = text.indexOf('#');
            String content = Text.strip(hash < 0 ? text : text.substring(0, hash));
            int split = content.indexOf('=') >= 0 ? content.indexOf('=') : content.indexOf(':');
            if (split < 0) {
                split = content.replace('\t', ' ').lastIndexOf(' ');
            }
            String value = split < 0 ? "" : Text.ascii(content.substring(split + 1));
            return new Line(
                    Text.strip(split < 0 ? content : content.substring(0, split)),
                    Text.strip(value.replace("\"", "").replace("'", "")),
                    hash < 0 ? "" : "  " + text.substring(hash));
        }

        boolean isFormat() {
            return Letters.lower(key).equals(FORMAT_KEY);
        }
    }

    static boolean isNewer(String text) {
        for (String written : lines(text)) {
            Line line = Line.of(written);
            if (line.isFormat() && Range.isDigits(line.value()) && !line.value().equals("1")) {
                return true;
            }
        }
        return false;
    }

    /** Names and skips each line that it cannot use. */
    static Settings parse(String text, List<Setting<?>> known, Consumer<String> complaints) {
        Settings settings = Settings.DEFAULTS;
        List<String> lines = lines(text);
        for (int i = 0; i < lines.size(); i++) {
            Line line = Line.of(lines.get(i));
            try {
                if (!(line.key() + line.value()).isEmpty() && !line.isFormat()) {
                    Setting<?> setting = Setting.named(line.key(), known);
                    settings = settings.with(setting, setting.choice(line.value()));
                }
            } catch (Problem problem) {
                complaints.accept("line " + (i + 1) + ": " + problem.line());
            }
        }
        return settings;
    }

    /** Changes one setting, and keeps every other line, the comments and the line ends. */
    static String with(String text, Setting<?> setting, String value) {
        String assignment = setting.key() + " = " + value;
        List<String> lines = lines(text);
        boolean found = false;
        for (int i = 0; i < lines.size(); i++) {
            Line line = Line.of(lines.get(i));
            if (setting.isNamed(line.key())) {
                lines.set(i, assignment + line.comment());
                found = true;
            }
        }
        if (!found) {
            lines.add(assignment);
        }
        String end = text.contains("\r\n") ? "\r\n" : "\n";
        return String.join(end, lines) + end;
    }

    private static List<String> lines(String text) {
        List<String> lines = new ArrayList<>(
                List.of(text.replace("\r\n", "\n").replace('\r', '\n').split("\n", -1)));
        if (Lists.last(lines).isEmpty()) {
            lines.remove(lines.size() - 1);
        }
        return lines;
    }
}

package terminalwordle.store.format;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import terminalwordle.base.Letters;
import terminalwordle.base.Lists;
import terminalwordle.base.Text;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.messages.Problem;
import terminalwordle.parsing.Range;
import terminalwordle.settings.Setting;
import terminalwordle.settings.Settings;
import terminalwordle.store.disk.RawBytes;

/** The settings file's format: {@code key = value} lines and {@code #} comments, as edited by hand. */
public final class SettingsText {
    @SuppressWarnings("NotAMessage")
    public static final String NEW_FILE =
            "# Terminal Wordle settings: one \"key = value\" a line. Comments are kept.\nformat = 1\n";

    private static final String FORMAT_KEY = "format";
    private static final String CURRENT_FORMAT = "1";

    private SettingsText() {}

    /**
     * One line, cut into its parts.
     *
     * @param comment the comment with the spaces that go before it, or the empty text
     */
    private record SettingLine(String key, String value, String comment) {
        static SettingLine of(String text) {
            String content = Text.strip(Text.before(text, '#'));
            int separator = separatorIn(content);
            if (separator < 0) {
                return new SettingLine(content, "", commentIn(text));
            }
            String key = Text.strip(content.substring(0, separator));
            String value = withoutQuotes(content.substring(separator + 1));
            return new SettingLine(key, Text.strip(value), commentIn(text));
        }

        /** People also write a colon, or just a space, in place of the equals sign. Returns -1 if there is none. */
        private static int separatorIn(String content) {
            if (content.contains("=")) {
                return content.indexOf('=');
            }
            if (content.contains(":")) {
                return content.indexOf(':');
            }
            return content.replace('\t', ' ').lastIndexOf(' ');
        }

        private static String withoutQuotes(String value) {
            return Text.ascii(value).replace("\"", "").replace("'", "");
        }

        private static String commentIn(String text) {
            int hash = text.indexOf('#');
            if (hash < 0) {
                return "";
            }
            return "  " + text.substring(hash);
        }

        /** A comment that cannot be decoded does not cost the setting before it. */
        boolean isText() {
            return RawBytes.isText(key) && RawBytes.isText(value);
        }

        boolean isBlank() {
            return key.isEmpty() && value.isEmpty();
        }

        boolean isFormat() {
            return Letters.lower(key).equals(FORMAT_KEY);
        }

        boolean namesNewerFormat() {
            return isFormat() && Range.isDigits(value) && !value.equals(CURRENT_FORMAT);
        }
    }

    public static boolean isNewer(String text) {
        for (String line : lines(text)) {
            if (SettingLine.of(line).namesNewerFormat()) {
                return true;
            }
        }
        return false;
    }

    /** Reads the settings. Each line that cannot be used is skipped, with a complaint that gives its number. */
    public static Settings parse(String text, List<Setting<?>> known, Consumer<Message> complaints) {
        Settings settings = Settings.DEFAULTS;
        List<String> lines = lines(text);
        for (int i = 0; i < lines.size(); i++) {
            SettingLine line = SettingLine.of(lines.get(i));
            Message number = As.count(i + 1);
            if (!line.isText()) {
                complaints.accept(FormatSays.UNDECODABLE_LINE.with(number));
                continue;
            }
            if (!RawBytes.isText(line.comment())) {
                complaints.accept(FormatSays.UNDECODABLE_COMMENT.with(number));
            }
            if (line.isBlank() || line.isFormat()) {
                continue;
            }
            try {
                Setting<?> setting = Setting.named(line.key(), known);
                settings = settings.with(setting, setting.choice(line.value()));
            } catch (Problem problem) {
                complaints.accept(FormatSays.UNUSABLE_LINE.with(number, problem.line()));
            }
        }
        return settings;
    }

    /** Changes one setting, and keeps every other line, the comments and the line ends. */
    public static String with(String text, Setting<?> setting, String value) {
        String assignment = setting.key() + " = " + value;
        List<String> lines = lines(text);
        boolean found = false;
        for (int i = 0; i < lines.size(); i++) {
            SettingLine line = SettingLine.of(lines.get(i));
            if (line.isText() && setting.isNamed(line.key())) {
                lines.set(i, assignment + line.comment());
                found = true;
            }
        }
        if (!found) {
            lines.add(assignment);
        }
        String lineEnd = text.contains("\r\n") ? "\r\n" : "\n";
        return String.join(lineEnd, lines) + lineEnd;
    }

    private static List<String> lines(String text) {
        String withUnixEnds = text.replace("\r\n", "\n").replace('\r', '\n');
        // The negative limit keeps empty lines at the end. The empty text after the last line end is no line.
        List<String> lines = new ArrayList<>(List.of(withUnixEnds.split("\n", -1)));
        if (Lists.last(lines).isEmpty()) {
            lines.remove(lines.size() - 1);
        }
        return lines;
    }
}

package terminalwordle.terminal;

import java.util.HexFormat;
import java.util.List;
import java.util.Optional;

/** What a control byte or a complete escape sequence means, if it means anything to us. */
final class KeyNames {
    private static final int MOUSE_LEFT = 0;
    private static final int WHEEL_UP = 64;
    private static final int WHEEL_DOWN = 65;

    /** How much red, green and blue each add to what the eye sees. */
    private static final List<Double> BRIGHTNESS = List.of(0.299, 0.587, 0.114);

    private KeyNames() {}

    static Optional<KeyEvent> ofControl(int code) {
        return switch (code) {
            case '\r', '\n' -> Optional.of(Key.ENTER);
            case '\b', 0x7F -> Optional.of(Key.BACKSPACE);
            case '\t' -> Optional.of(Key.TAB);
            case 0x03 -> Optional.of(Key.CTRL_C);
            case 0x04 -> Optional.of(Key.CTRL_D);
            case 0x0C -> Optional.of(Key.CTRL_L);
            case 0x15 -> Optional.of(Key.CTRL_U);
            case 0x1A -> Optional.of(Key.CTRL_Z);
            default -> Optional.empty();
        };
    }

    static Optional<KeyEvent> ofSs3(int last) {
        return last == 'M' ? Optional.of(Key.ENTER) : ofLetter(last);
    }

    static Optional<KeyEvent> ofCsi(String parameters, int last) {
        if (parameters.startsWith("?")) {
            return ofReport(parameters + (char) last);
        }
        if (parameters.matches("<\\d{1,4};\\d{1,4};\\d{1,4}") && last == 'M') {
            String[] numbers = parameters.substring(1).split(";", -1);
            return ofMouse(Integer.parseInt(numbers[0]), Integer.parseInt(numbers[1]), Integer.parseInt(numbers[2]));
        }

        if (!parameters.matches("[\\d;]*")) {
            return Optional.empty();
        }
        return last == '~' ? ofNumber(parameters.split(";", -1)[0]) : ofLetter(last);
    }

    private static Optional<KeyEvent> ofReport(String report) {
        return switch (report) {
            case "?997;1n" -> Optional.of(KeyEvent.Reply.DARK);
            case "?997;2n" -> Optional.of(KeyEvent.Reply.LIGHT);
            default -> report.endsWith("c") ? Optional.of(KeyEvent.Reply.ATTRIBUTES) : Optional.empty();
        };
    }

    /** The background colour comes as {@code ]11;rgb:RRRR/GGGG/BBBB}, with one to four digits for each part. */
    static Optional<KeyEvent> ofString(String text) {
        List<String> parts = List.of(text.substring(text.indexOf(':') + 1).split("/", -1));
        if (!text.startsWith("]11;rgb") || parts.size() < BRIGHTNESS.size()) {
            return Optional.empty();
        }
        double brightness = 0;
        for (int i = 0; i < BRIGHTNESS.size(); i++) {
            String digits = parts.get(i);
            if (digits.isEmpty() || digits.length() > 4 || !digits.chars().allMatch(HexFormat::isHexDigit)) {
                return Optional.empty();
            }
            brightness += BRIGHTNESS.get(i) * HexFormat.fromHexDigits(digits) / ((1 << (4 * digits.length())) - 1);
        }
        return Optional.of(brightness < 0.5 ? KeyEvent.Reply.DARK : KeyEvent.Reply.LIGHT);
    }

    private static Optional<KeyEvent> ofMouse(int button, int column, int row) {
        return switch (button) {
            case MOUSE_LEFT -> Optional.of(new KeyEvent.Click(column, row));
            case WHEEL_UP -> Optional.of(Key.UP);
            case WHEEL_DOWN -> Optional.of(Key.DOWN);
            default -> Optional.empty();
        };
    }

    private static Optional<KeyEvent> ofLetter(int last) {
        return switch (last) {
            case 'A' -> Optional.of(Key.UP);
            case 'B' -> Optional.of(Key.DOWN);
            case 'C' -> Optional.of(Key.RIGHT);
            case 'D' -> Optional.of(Key.LEFT);
            case 'F' -> Optional.of(Key.END);
            case 'H' -> Optional.of(Key.HOME);
            case 'P' -> Optional.of(Key.F1);
            case 'Q' -> Optional.of(Key.F2);
            case 'Z' -> Optional.of(Key.BACK_TAB);
            default -> Optional.empty();
        };
    }

    private static Optional<KeyEvent> ofNumber(String number) {
        return switch (number) {
            case "1", "7" -> Optional.of(Key.HOME);
            case "3" -> Optional.of(Key.DELETE);
            case "4", "8" -> Optional.of(Key.END);
            case "5" -> Optional.of(Key.PAGE_UP);
            case "6" -> Optional.of(Key.PAGE_DOWN);
            case "11" -> Optional.of(Key.F1);
            case "12" -> Optional.of(Key.F2);
            default -> Optional.empty();
        };
    }
}

package terminalwordle.terminal;

import java.util.Optional;

/** What a control byte or a complete escape sequence means, if it means anything to us. */
final class KeyNames {
    private static final int MOUSE_LEFT = 0;
    private static final int WHEEL_UP = 64;
    private static final int WHEEL_DOWN = 65;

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
        if (parameters.matches("<\\d{1,4};\\d{1,4};\\d{1,4}") && last == 'M') {
            String[] numbers = parameters.substring(1).split(";", -1);
            return ofMouse(Integer.parseInt(numbers[0]), Integer.parseInt(numbers[1]), Integer.parseInt(numbers[2]));
        }
        if (!parameters.matches("[\\d;]*")) {
            return Optional.empty();
        }
        return last == '~' ? ofNumber(parameters.split(";", -1)[0]) : ofLetter(last);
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
            default -> Optional.empty();
        };
    }
}

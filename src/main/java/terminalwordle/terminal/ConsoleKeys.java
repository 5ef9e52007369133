package terminalwordle.terminal;

/** The Windows console's records of keys and clicks, as the text that a terminal would send for them. */
final class ConsoleKeys {
    private static final String CSI = "\u001b[";
    private static final int ALT_KEY = 0x12;
    private static final int ALT = 0x1 | 0x2;
    private static final int CTRL = 0x4 | 0x8;
    private static final int SHIFT = 0x10;
    private static final int WHEEL = 0x4;

    private ConsoleKeys() {}

    /** With virtual-terminal input, Windows spells a sequence out itself, a character to a record. Otherwise there is only a key's code. */
    static String ofKey(boolean down, int code, char character, int modifiers) {
        if (!down) {
            // A character typed as Alt and digits comes when Alt is let go.
            return code == ALT_KEY && character != 0 ? String.valueOf(character) : "";
        }
        if (character == 0) {
            return sequence(code);
        }
        if (character == '\t' && (modifiers & SHIFT) != 0) {
            return CSI + "Z";
        }
        // AltGr is reported as Ctrl and Alt, and types its character. Alt alone types nothing.
        return code != 0 && (modifiers & ALT) != 0 && (modifiers & CTRL) == 0 ? "" : String.valueOf(character);
    }

    private static String sequence(int code) {
        return switch (code) {
            case 0x21 -> CSI + "5~";
            case 0x22 -> CSI + "6~";
            case 0x23 -> CSI + "F";
            case 0x24 -> CSI + "H";
            case 0x25 -> CSI + "D";
            case 0x26 -> CSI + "A";
            case 0x27 -> CSI + "C";
            case 0x28 -> CSI + "B";
            case 0x2E -> CSI + "3~";
            case 0x70 -> CSI + "11~";
            case 0x71 -> CSI + "12~";
            default -> "";
        };
    }

    /** Only a press of the left button and the wheel mean anything. Cells count from 0. */
    static String ofMouse(int buttons, int flags, int x, int y) {
        int button = flags == WHEEL ? (buttons > 0 ? 64 : 65) : 0;
        return flags == WHEEL || ((flags & ~0x2) == 0 && buttons == 1)
                ? CSI + "<" + button + ";" + (x + 1) + ";" + (y + 1) + "M"
                : "";
    }
}

package terminalwordle.words.alphabet;

import java.util.List;
import terminalwordle.base.Text;

/** Where the letters lie on the on-screen keyboard. */
public enum KeyboardLayout {
    QWERTY("qwertyuiop", "asdfghjkl", "zxcvbnm"),
    AZERTY("azertyuiop", "qsdfghjklm", "wxcvbn"),
    QWERTZ("qwertzuiop", "asdfghjkl", "yxcvbnm"),
    DVORAK("pyfgcrl", "aoeuidhtns", "qjkxbmwvz"),
    COLEMAK("qwfpgjluy", "arstdhneio", "zxcvbkm"),
    ABC("abcdefghij", "klmnopqrs", "tuvwxyz");

    /** The rows are kept as one text, with spaces between them, so that the enum's field is plainly immutable. */
    private final String rows;

    KeyboardLayout(String... rows) {
        this.rows = String.join(" ", rows);
    }

    public List<String> rows() {
        return Text.split(rows, ' ');
    }
}

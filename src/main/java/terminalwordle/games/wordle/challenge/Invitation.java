package terminalwordle.games.wordle.challenge;

import java.util.StringJoiner;
import terminalwordle.base.Text;
import terminalwordle.bridge.Raw;
import terminalwordle.games.wordle.rules.Clue;
import terminalwordle.messages.Message;
import terminalwordle.messages.Problem;
import terminalwordle.output.Squares;
import terminalwordle.settings.Settings;

/** The message that carries a challenge: the sender's squares, and the command to run. */
public final class Invitation {
    private static final String HEADING = "Terminal Wordle challenge: ";

    /** Matches the option that stands before the code. A chat may have joined its two dashes into a long one. */
    private static final String CODE_OPTION = "(?i)[-–—]code[ =]";

    private static final String LINE_END = "[\r\n]";
    private static final String NOT_PART_OF_A_CODE = "[^0-9A-Za-z]";

    /** Matches an empty line, or a row of squares, whether they are emoji or spelled out. */
    private static final String ROW_OF_SQUARES = "(?:gray|yellow|green|[^\\p{L}\\d])*+";

    private Invitation() {}

    public static Message of(Challenge challenge, Settings settings) {
        StringJoiner lines = new StringJoiner("\n");
        lines.add(HEADING + dare(challenge));
        if (!challenge.guesses().isEmpty()) {
            lines.add("");
        }
        for (String guess : challenge.guesses()) {
            Clue clue = Clue.of(challenge.word(), guess);
            lines.add(Squares.of(settings).bare(clue.marks()));
        }
        lines.add("");
        lines.add("wordle --code " + challenge.code());
        return Raw.of(lines.toString());
    }

    private static String dare(Challenge challenge) {
        if (challenge.guesses().isEmpty()) {
            return "can you find my word?";
        }
        if (challenge.solved()) {
            return "can you beat my " + challenge.guesses().size() + "/"
                    + challenge.rules().tries() + "?";
        }
        return "it beat me. Can you find it?";
    }

    /** Reads a bare code, or any text with the command in it. Throws a {@link Problem} if there is no code. */
    public static Challenge read(String pasted) {
        String[] aroundTheOption = pasted.split(CODE_OPTION, 2);
        if (aroundTheOption.length == 1) {
            return readUnbroken(Text.strip(pasted));
        }
        String rest = Text.strip(aroundTheOption[1]);
        try {
            return readUnbroken(rest);
        } catch (Problem moreThanACode) {
            String firstWord = rest.split(NOT_PART_OF_A_CODE, 2)[0];
            return Challenge.fromCode(firstWord);
        }
    }

    /** A chat may have broken a long code over several lines. */
    private static Challenge readUnbroken(String code) {
        return Challenge.fromCode(code.replaceAll(LINE_END, ""));
    }

    /** Tells whether a line is one of those that stand before the command in a message. */
    public static boolean comesBeforeTheCommand(String line) {
        boolean headingAlone = line.startsWith(HEADING) && !line.contains("code");
        return headingAlone || line.matches(ROW_OF_SQUARES);
    }
}

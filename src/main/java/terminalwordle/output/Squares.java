package terminalwordle.output;

import java.util.List;
import java.util.StringJoiner;
import terminalwordle.base.Letters;
import terminalwordle.base.Mark;
import terminalwordle.base.ShareSquare;
import terminalwordle.settings.Setting;
import terminalwordle.settings.Settings;

/**
 * Writes a row of colours as text.
 *
 * @param inWords whether the colours are words, which a screen reader can speak, and not emoji squares
 */
public record Squares(boolean colourBlind, boolean inWords) {
    public static Squares of(Settings settings) {
        return new Squares(settings.get(Setting.COLORBLIND), settings.ascii());
    }

    public static String name(Mark mark) {
        return switch (mark) {
            case GREEN -> "green";
            case YELLOW -> "yellow";
            case GRAY -> "gray";
            case NONE -> "unused";
        };
    }

    private ShareSquare square(Mark mark) {
        return switch (mark) {
            case GREEN -> colourBlind ? ShareSquare.ORANGE : ShareSquare.GREEN;
            case YELLOW -> colourBlind ? ShareSquare.BLUE : ShareSquare.YELLOW;
            case GRAY -> ShareSquare.BLACK;
            case NONE -> ShareSquare.WHITE;
        };
    }

    /** Returns line mode's answer to a guess. */
    public String row(String word, List<Mark> marks) {
        if (!inWords) {
            return String.join(" ", squares(marks));
        }
        StringJoiner row = new StringJoiner(", ");
        for (int place = 0; place < marks.size(); place++) {
            row.add(Letters.upper(word.charAt(place)) + " " + name(marks.get(place)));
        }
        return row.toString();
    }

    /** Returns the colours without their letters, so that they can be shared. */
    public String bare(List<Mark> marks) {
        if (!inWords) {
            return String.join("", squares(marks));
        }
        return String.join(" ", marks.stream().map(Squares::name).toList());
    }

    private List<String> squares(List<Mark> marks) {
        return marks.stream().map(this::square).map(ShareSquare::text).toList();
    }
}

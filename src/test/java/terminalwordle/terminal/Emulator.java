package terminalwordle.terminal;

import java.util.Iterator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Just enough of a terminal to follow the renderer. It refuses any code that the renderer has no business sending. */
public final class Emulator {
    private static final Pattern TOKEN = Pattern.compile(
            "\u001b\\[(\\??)([\\d;]*)([A-Za-z])|\u001b]52;c;[^\u0007]*\u0007|\u001b]11;\\?\u001b\\\\|\u2B1B\uFE0F|[^\u001b]");

    private final Size size;
    private Frame screen;
    private Style pen = Style.PLAIN;
    private int x;
    private int y;
    private String unfinished = "";

    public Emulator(Size size) {
        this.size = size;
        screen = new Frame(size);
    }

    public Frame screen() {
        return screen;
    }

    public String text() {
        return text(screen);
    }

    public static String text(Frame frame) {
        return IntStream.range(0, frame.size().rows())
                .mapToObj(row -> frame.line(row).stripTrailing())
                .collect(Collectors.joining("\n", "", "\n"));
    }

    public void receive(String output) {
        String codes = unfinished + output;
        Matcher token = TOKEN.matcher(codes);
        int done = 0;
        for (; token.region(done, codes.length()).lookingAt(); done = token.end()) {
            if (token.group(3) != null
                    && token.group(1).isEmpty()
                    && !token.group(3).equals("c")) {
                control(token.group(2), token.group(3).charAt(0));
            } else if (token.group().charAt(0) != '\u001b') {
                print(token.group());
            }
        }
        unfinished = codes.substring(done);
    }

    private void print(String character) {
        if (character.equals("\r")) {
            x = 0;
        } else if (character.equals("\n")) {
            y++;
        } else if (x >= size.columns() - 1 && y == size.rows() - 1) {
            throw new AssertionError("wrote into the bottom right cell");
        } else {
            screen.write(x, y, character, pen);
            x += character.length();
        }
    }

    private void control(String parameters, char command) {
        int[] numbers = Stream.of(parameters.split(";", -1))
                .mapToInt(number -> number.isEmpty() ? 0 : Integer.parseInt(number))
                .toArray();
        switch (command) {
            case 'H' -> {
                y = Math.max(1, numbers[0]) - 1;
                x = numbers.length > 1 ? numbers[1] - 1 : 0;
            }

            case 'C' -> x += Math.max(1, numbers[0]);
            case 'J' -> screen = new Frame(size);
            case 'm' -> style(numbers);
            default -> throw new AssertionError("unexpected code " + parameters + command);
        }
    }

    private void style(int[] numbers) {
        Iterator<Integer> rest = IntStream.of(numbers).iterator();
        while (rest.hasNext()) {
            int number = rest.next();
            int colour = number % 10 == 8 && rest.next() == 5 ? rest.next() : number % 10;
            pen = switch (number / 10) {
                case 3 -> new Style(colour, pen.background(), pen.bold(), pen.reversed());
                case 4 -> new Style(pen.foreground(), colour, pen.bold(), pen.reversed());
                default -> number == 0 ? Style.PLAIN : number == 1 ? pen.inBold() : pen.inReverse();
            };
        }
    }
}

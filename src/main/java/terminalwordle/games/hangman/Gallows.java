package terminalwordle.games.hangman;

import java.util.List;
import terminalwordle.base.Text;
import terminalwordle.games.hangman.rules.Hangman;

/** Pictures of the gallows. In a template, the digits 1 to 6 stand where the figure's parts go, in order. */
enum Gallows {
    LARGE(
            "O│╱╲╱╲",
            "  ┌───────┐  \n  │       │  \n  │       1  \n  │      324 \n  │       2  \n  │      5 6 \n  │          \n──┴──────────"),
    SMALL("O│╱╲╱╲", "┌──┐ \n│  1 \n│ 324\n┴ 5 6");

    private final String parts;
    private final String template;

    Gallows(String parts, String template) {
        this.parts = parts;
        this.template = template;
    }

    /** Lines of equal width, with one more part for each guess lost. */
    List<String> lines(int guessesLeft, boolean ascii) {
        String picture = template;
        for (int part = 0; part < Hangman.GUESSES; part++) {
            picture = picture.replace(
                    (char) ('1' + part), part < Hangman.GUESSES - guessesLeft ? parts.charAt(part) : ' ');
        }
        for (int i = 0; ascii && i < "┌┐┴─│╱╲".length(); i++) {
            picture = picture.replace("┌┐┴─│╱╲".charAt(i), "+++-|/\\".charAt(i));
        }
        return Text.split(picture, '\n');
    }
}

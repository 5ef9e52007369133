package terminalwordle.cli;

import terminalwordle.solver.Openings;

/** Prints the files that the scripts install or keep: {@code man}, {@code bash}, {@code zsh}, {@code fish} or {@code openings}. */
public final class Generate {
    private Generate() {}

    public static void main(String[] arguments) {
        System.out.print(
                switch (arguments[0]) {
                    case "man" -> Usage.manPage();
                    case "fish" -> Usage.fishCompletion();
                    case "openings" -> String.join("\n", Openings.compute()) + "\n";
                    default -> Usage.bourneCompletion(arguments[0]);
                });
    }
}

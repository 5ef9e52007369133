package terminalwordle.cli;

/** Prints a file that the installer needs: {@code man}, {@code bash}, {@code zsh} or {@code fish}. */
public final class Generate {
    private Generate() {}

    public static void main(String[] arguments) {
        Usage usage = new Usage(new Games());
        System.out.print(
                switch (arguments[0]) {
                    case "man" -> usage.manPage();
                    case "fish" -> usage.fishCompletion();
                    default -> usage.bourneCompletion(arguments[0]);
                });
    }
}

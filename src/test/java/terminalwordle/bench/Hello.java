package terminalwordle.bench;

import java.io.IOException;

/** The baseline for every launch: the least that a Java program can do. With an argument it stays, to be weighed. */
public final class Hello {
    private Hello() {}

    public static void main(String[] arguments) throws IOException {
        System.out.println("Hello, world");
        if (arguments.length > 0) {
            System.in.read();
        }
    }
}

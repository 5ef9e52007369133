package terminalwordle.engine;

import java.util.List;
import java.util.function.Function;

/** A command that a game adds to line mode. Those that start a game are listed beside {@code :play}. */
public record LineCommand(String name, String help, boolean starts, Function<List<String>, Choice> choice) {}

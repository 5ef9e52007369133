package terminalwordle.cli;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The commands. With {@link Option}, this is the table behind the parser, the help, the completions and the man page. */
enum Command {
    PLAY("", "[SEED]", "Play Wordle: resume, or start a random puzzle, or puzzle SEED"),
    DAILY("daily", "", "Play today's puzzle, or one from the archive"),
    MATCH("match", "[SEED]", "Play Wordle up to a number of wins or points"),
    HANGMAN("hangman", "[SEED]", "Play Hangman"),
    SCRABBLE("scrabble", "[SEED]", "Make words from hands of tiles"),
    STATS("stats", "", "Show your record"),
    SOLVE("solve", "[CLUE...]", "Get help with any Wordle; a clue is like crane=.gy.."),
    REVIEW("review", "[GUESS...]", "Rate your last game, or with --word one played elsewhere"),
    CHALLENGE("challenge", "WORD", "Print a code with which a friend can play your word");

    private final String word;
    private final String operands;
    private final String summary;

    Command(String word, String operands, String summary) {
        this.word = word;
        this.operands = operands;
        this.summary = summary;
    }

    static Optional<Command> named(String word) {
        for (Command command : values()) {
            if (command != PLAY && command.word.equals(word)) {
                return Optional.of(command);
            }
        }
        return Optional.empty();
    }

    static List<String> words() {
        return Stream.of(values())
                .filter(command -> command != PLAY)
                .map(Command::word)
                .toList();
    }

    String word() {
        return word;
    }

    /** {@code wordle daily}, or just {@code wordle}. */
    String invocation() {
        return ("wordle " + word).strip();
    }

    String usage() {
        return (invocation() + " " + operands).strip();
    }

    String summary() {
        return summary;
    }

    boolean takesSeed() {
        return operands.equals("[SEED]");
    }

    boolean isGame() {
        return compareTo(SCRABBLE) <= 0;
    }
}

package terminalwordle.tutorial;

import terminalwordle.bridge.Raw;
import terminalwordle.frontend.Dialogue;
import terminalwordle.messages.Message;
import terminalwordle.output.Output;

/** Unscramble in line mode. */
record UnscrambleDialogue(Unscramble game, Output output) implements Dialogue {
    @Override
    public void board() {
        output.line(Raw.of("Unscramble these letters: " + game.shuffled()));
    }

    @Override
    public Message prompt() {
        return Raw.of("Your word:");
    }
}

package terminalwordle.games.wordle.logbook;

import terminalwordle.messages.As;
import terminalwordle.messages.Message;

/** How a player can insist on an answer that is not in the dictionary. It depends on where the game was typed. */
public enum Insisting {
    ON_THE_LINE,
    AT_THE_PROMPT,
    WITH_THE_OPTION,
    WITH_THE_COMMAND;

    Message on(String answer) {
        Message typed = As.typed(answer);
        return switch (this) {
            case ON_THE_LINE -> LogbookSays.INSIST_ON_THE_LINE.with(typed);
            case AT_THE_PROMPT -> LogbookSays.INSIST_AT_THE_PROMPT.with(typed);
            case WITH_THE_OPTION -> LogbookSays.INSIST_WITH_THE_OPTION.with(typed);
            case WITH_THE_COMMAND -> LogbookSays.INSIST_WITH_THE_COMMAND.with(typed);
        };
    }
}

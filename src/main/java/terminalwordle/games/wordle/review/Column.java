package terminalwordle.games.wordle.review;

import java.util.List;
import terminalwordle.base.Lists;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;

/** A column of a review's table. It is as wide as its heading or its widest cell, however long a language makes them. */
record Column(Message heading, List<Message> cells) {
    /** This stands between two columns. */
    static final Message GAP = spaces(2);

    /** Makes a column whose cells are known to fit a width. */
    Column(Message heading, int width) {
        this(heading, List.of(spaces(width)));
    }

    static Message spaces(int width) {
        return As.leftIn(width, Message.NONE);
    }

    Message left(Message cell) {
        return As.leftIn(Lists.plus(cells, heading), cell);
    }

    Message paddedHeading() {
        return left(heading);
    }

    /** Returns the spaces that fill the column after something that is not text, such as a bar. */
    Message restAfter(int taken) {
        return voice -> " ".repeat(Math.max(0, voice.say(paddedHeading()).length() - taken));
    }
}

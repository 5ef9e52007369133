package terminalwordle.messages;

import java.util.OptionalLong;

/**
 * Something to tell the player, which is not text yet. It is a {@link Phrase} with its values, or one value of the kinds
 * that {@link As} makes. Rules, dialogues and screens hand messages on, and only a front end gives one a {@link Voice}.
 */
public interface Message {
    /** This stands where there is nothing to say. */
    Message NONE = new Message() {
        @Override
        public String textIn(Voice voice) {
            return "";
        }

        @Override
        public boolean isEmpty() {
            return true;
        }
    };

    String textIn(Voice voice);

    /** Tells whether there is nothing to say, in any voice. */
    default boolean isEmpty() {
        return false;
    }

    /** Returns the number by which a pattern chooses its forms: that of a count, or the length of a list. */
    default OptionalLong amount() {
        return OptionalLong.empty();
    }
}

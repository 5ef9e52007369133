package terminalwordle.messages;

import java.util.List;
import terminalwordle.base.Letters;

/**
 * A whole sentence or label, with a place for each of its values. Each folder keeps its phrases in one enum, whose name
 * ends in {@code Says}. {@link Template} describes how a pattern is written. A phrase with no values is a message as it is.
 */
public interface Phrase extends Message {
    @SuppressWarnings("NotAMessage")
    String ENUM_SUFFIX = "Says";

    /** Returns the English pattern. */
    String english();

    /** An enum's constant has this method already. */
    String name();

    /** Returns what a language's file calls it, such as {@code hangman.no-such-letter}. */
    default String key() {
        String folder = getClass().getSimpleName().replace(ENUM_SUFFIX, "");
        return Letters.lower(folder + "." + name().replace('_', '-'));
    }

    /** The values come in the order in which the English pattern first names them. */
    default Message with(Message... values) {
        return new Sentence(this, List.of(values));
    }

    @Override
    default String textIn(Voice voice) {
        return with().textIn(voice);
    }
}

package terminalwordle.store.format;

import java.util.List;
import terminalwordle.base.Text;
import terminalwordle.words.Language;

/**
 * What a stored game says about its puzzle, such as {@code length=5 mode=hard}. The facts keep the order in which they
 * were added. No key and no value holds a space.
 *
 * @param text the facts as they are stored. Text from a file is kept as it is, so that it is written back unchanged.
 */
public record Facts(String text) {
    private static final String LANGUAGE = "language";

    public static Facts none() {
        return new Facts("");
    }

    /** Returns the value for a key, or the empty text if there is none. */
    public String get(String key) {
        String prefix = key + "=";
        if (text.startsWith(prefix)) {
            return valueAt(prefix.length());
        }
        int space = text.indexOf(" " + prefix);
        if (space < 0) {
            return "";
        }
        return valueAt(space + 1 + prefix.length());
    }

    private String valueAt(int start) {
        int end = text.indexOf(' ', start);
        if (end < 0) {
            return text.substring(start);
        }
        return text.substring(start, end);
    }

    /** Adds a fact at the end. An earlier fact with the same key is removed. */
    public Facts with(String key, String value) {
        List<String> pairs = Text.split(text, ' ');
        pairs.remove(key + "=" + get(key));
        pairs.add(key + "=" + value);
        return new Facts(String.join(" ", pairs));
    }

    public Facts with(String key, long value) {
        return with(key, Long.toString(value));
    }

    public Facts with(String key, boolean value) {
        return with(key, Boolean.toString(value));
    }

    /** Adds other facts at the end, in their order. They must have keys of their own. */
    public Facts with(Facts others) {
        List<String> pairs = Text.split(text, ' ');
        pairs.addAll(Text.split(others.text, ' '));
        return new Facts(String.join(" ", pairs));
    }

    /** Names the game's language. English is left out, because a game that names no language is in English. */
    public Facts withLanguage(Language language) {
        if (language.english()) {
            return this;
        }
        return with(LANGUAGE, language.stored());
    }

    public Language language() {
        return Language.restore(get(LANGUAGE));
    }

    @Override
    public String toString() {
        return text;
    }
}

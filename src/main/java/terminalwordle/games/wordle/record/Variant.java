package terminalwordle.games.wordle.record;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.games.wordle.wording.WordleWording;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;

/**
 * The rules under which games are counted together. The difficulty makes no variant, and nor does an alphabet of one's own.
 *
 * @param key what scripts know it by, such as {@code absurd, 6 letters}; that of the standard rules is empty
 * @param rules those of any game of this variant
 */
public record Variant(String key, Rules rules) {
    /** Two variants with one key are the same. */
    static final Comparator<Variant> BY_KEY = Comparator.comparing(Variant::key);

    private static final String SEPARATOR = ", ";

    /** The keys are promised to scripts, so their spelling follows no translation and no rewording. */
    @SuppressWarnings("NotAMessage")
    public static Variant of(Rules rules) {
        List<String> parts = new ArrayList<>();
        if (rules.absurd()) {
            parts.add("absurd");
        }
        if (!rules.language().english() && !rules.language().custom()) {
            parts.add(rules.language().name());
        }
        if (rules.length() != Rules.STANDARD.length()) {
            parts.add(rules.length() + " letters");
        }
        if (rules.boards() > 1) {
            parts.add(rules.boards() + " boards");
        }
        if (rules.tries() != Rules.usualTries(rules.boards())) {
            parts.add(rules.tries() == 1 ? "1 try" : rules.tries() + " tries");
        }
        return new Variant(String.join(SEPARATOR, parts), rules);
    }

    boolean standard() {
        return key.isEmpty();
    }

    /** Returns the key of some of this variant's games, such as {@code daily, Spanish} or {@code best, 6 letters}. */
    String keyAfter(String prefix) {
        if (standard()) {
            return prefix;
        }
        return prefix + SEPARATOR + key;
    }

    /** Says how it differs from the standard rules, which have no title. */
    Message title() {
        List<Message> parts = new ArrayList<>();
        if (rules.absurd()) {
            parts.add(RecordSays.ABSURD);
        }
        parts.addAll(WordleWording.variant(rules));
        return As.commas(parts);
    }
}

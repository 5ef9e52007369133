package terminalwordle.play;

import java.util.StringJoiner;
import terminalwordle.store.Entry;
import terminalwordle.wordle.Difficulty;
import terminalwordle.wordle.Rules;
import terminalwordle.words.Letters;
import terminalwordle.words.Text;

/** Rules in writing: as a name for players, and as facts in a stored entry. */
public final class Variant {
    private Variant() {}

    /** {@code 6 letters, 2 boards}; empty for the standard game. The difficulty is no part of a variant. */
    public static String name(Rules rules) {
        StringJoiner name = new StringJoiner(", ");
        if (rules.absurd()) {
            name.add("absurd");
        }
        if (rules.length() != Rules.STANDARD.length()) {
            name.add(rules.length() + " letters");
        }
        if (rules.boards() > 1) {
            name.add(rules.boards() + " boards");
        }
        if (!rules.absurd() && rules.tries() != Rules.usualTries(rules.boards())) {
            name.add(Text.count(rules.tries(), "try", "tries"));
        }
        return name.toString();
    }

    /** {@code wordle-6-letters-2-boards}, for file names and ids. */
    static String slug(String kind, Rules rules) {
        String name = name(rules);
        return name.isEmpty() ? kind : kind + "-" + name.replace(",", "").replace(' ', '-');
    }

    static String facts(Rules rules) {
        return "length=" + rules.length() + " tries=" + (rules.absurd() ? "unlimited" : rules.tries()) + " boards="
                + rules.boards() + " mode=" + Letters.lower(rules.difficulty().name());
    }

    static Rules from(Entry entry) {
        String tries = entry.fact("tries");
        return new Rules(
                Integer.parseInt(entry.fact("length")),
                tries.equals("unlimited") ? Rules.UNLIMITED : Rules.TRIES.parseInt("tries", tries),
                Integer.parseInt(entry.fact("boards")),
                Difficulty.valueOf(Letters.upper(entry.fact("mode"))));
    }
}

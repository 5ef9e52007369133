package terminalwordle.play;

import java.util.List;
import java.util.StringJoiner;
import terminalwordle.store.Entry;
import terminalwordle.wordle.Difficulty;
import terminalwordle.wordle.Rules;
import terminalwordle.wordle.Wordle;
import terminalwordle.words.FrozenLists;
import terminalwordle.words.Letters;
import terminalwordle.words.Range;
import terminalwordle.words.Text;

/** Rules in writing: as a name for players, and as facts in a stored entry. */
public final class Variant {
    private static final Range BOARDS = new Range(1, 4);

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

    /** Starts a stored game. Like everything that reads an entry, it throws if that makes no sense. */
    static Wordle start(Rules rules, String storedAnswers) {
        List<String> answers = rules.absurd() ? FrozenLists.answers(rules.length()) : Text.split(storedAnswers, ',');
        for (int board = 0; board < rules.boards(); board++) {
            String answer = answers.get(board);
            if (rules.boards() == 3 || answer.length() != rules.length() || !Letters.isLowerCase(answer)) {
                throw new IllegalArgumentException("not an answer: " + answer);
            }
        }
        return Wordle.start(rules, answers);
    }

    static Rules from(Entry entry) {
        String tries = entry.fact("tries");
        return new Rules(
                FrozenLists.LENGTHS.parseInt("length", entry.fact("length")),
                tries.equals("unlimited") ? Rules.UNLIMITED : Rules.TRIES.parseInt("tries", tries),
                BOARDS.parseInt("boards", entry.fact("boards")),
                Difficulty.valueOf(Letters.upper(entry.fact("mode"))));
    }
}

package terminalwordle.games.wordle.play;

import java.util.List;
import java.util.OptionalInt;
import terminalwordle.base.Letters;
import terminalwordle.base.Text;
import terminalwordle.games.wordle.rules.Difficulty;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.games.wordle.rules.Wordle;
import terminalwordle.store.Entry;
import terminalwordle.words.FrozenLists;

/** Rules as they are stored: in the names of files, and as facts of an entry. */
public final class RulesCodec {
    private RulesCodec() {}

    /** {@code wordle-6-letters-2-boards}, for file names and ids. The difficulty is no part of it. */
    public static String slug(String kind, Rules rules) {
        String tries = rules.tries() == 1 ? "-1-try" : "-" + rules.tries() + "-tries";
        return kind
                + (rules.absurd() ? "-absurd" : "")
                + (rules.length() == Rules.STANDARD.length() ? "" : "-" + rules.length() + "-letters")
                + (rules.boards() == 1 ? "" : "-" + rules.boards() + "-boards")
                + (rules.tries() == Rules.usualTries(rules.boards()) ? "" : tries)
                + (rules.language().english() ? "" : "-" + rules.language().code());
    }

    static String facts(Rules rules) {
        String tries = rules.absurd() ? "unlimited" : Integer.toString(rules.tries());
        return "length=" + rules.length() + " tries=" + tries + " boards=" + rules.boards() + " mode=" + mode(rules)
                + Entry.factOf(rules.language());
    }

    static String mode(Rules rules) {
        return Letters.lower(rules.difficulty().name());
    }

    static Rules from(Entry entry) {
        boolean absurd = entry.fact("tries").equals("unlimited");
        OptionalInt limit = absurd ? OptionalInt.empty() : OptionalInt.of((int) entry.number("tries", Rules.TRIES));
        int boards = (int) entry.number("boards", Rules.TRIES);
        Entry.require(Rules.BOARDS.contains(boards));
        int length = (int) entry.number("length", Rules.OWN_LENGTHS);
        return new Rules(length, limit, boards, Entry.constant(entry.fact("mode"), Difficulty.class), entry.language());
    }

    static Wordle start(Rules rules, String storedAnswers) {
        List<String> answers =
                rules.absurd() ? FrozenLists.answers(rules.language(), rules.length()) : Text.split(storedAnswers, ',');
        for (int board = 0; board < rules.boards(); board++) {
            Entry.require(board < answers.size() && isWord(answers.get(board), rules));
        }
        return Wordle.start(rules, answers);
    }

    public static boolean isWord(String stored, Rules rules) {
        return stored.length() == rules.length() && rules.alphabet().spells(stored);
    }
}

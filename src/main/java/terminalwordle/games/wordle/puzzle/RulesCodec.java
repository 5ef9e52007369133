package terminalwordle.games.wordle.puzzle;

import java.util.List;
import java.util.OptionalInt;
import java.util.StringJoiner;
import terminalwordle.base.Letters;
import terminalwordle.base.Text;
import terminalwordle.games.wordle.rules.Difficulty;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.games.wordle.rules.Wordle;
import terminalwordle.store.format.Entry;
import terminalwordle.store.format.Facts;
import terminalwordle.words.FrozenLists;

/** Rules as they are stored: in the names of files, and as facts of an entry. */
public final class RulesCodec {
    private static final String UNLIMITED = "unlimited";

    private RulesCodec() {}

    /** Returns a name such as {@code wordle-6-letters-2-boards}, for files and ids. The difficulty is no part of it. */
    public static String slug(String kind, Rules rules) {
        StringJoiner slug = new StringJoiner("-");
        slug.add(kind);
        if (rules.absurd()) {
            slug.add("absurd");
        }
        if (rules.length() != Rules.STANDARD.length()) {
            slug.add(rules.length() + "-letters");
        }
        if (rules.boards() != 1) {
            slug.add(rules.boards() + "-boards");
        }
        if (rules.tries() == 1) {
            slug.add("1-try");
        } else if (rules.tries() != Rules.usualTries(rules.boards())) {
            slug.add(rules.tries() + "-tries");
        }
        if (!rules.language().english()) {
            slug.add(rules.language().code());
        }
        return slug.toString();
    }

    public static Facts facts(Rules rules) {
        return Facts.none()
                .with("length", rules.length())
                .with("tries", tries(rules))
                .with("boards", rules.boards())
                .with("mode", mode(rules))
                .withLanguage(rules.language());
    }

    private static String tries(Rules rules) {
        if (rules.absurd()) {
            return UNLIMITED;
        }
        return Integer.toString(rules.tries());
    }

    public static String mode(Rules rules) {
        return Letters.lower(rules.difficulty().name());
    }

    /** Throws a {@link Problem} if the entry's facts make no sense. */
    public static Rules from(Entry entry) {
        OptionalInt limit = limit(entry);
        int boards = (int) entry.number("boards", Rules.TRIES);
        Entry.require(Rules.BOARDS.contains(boards));
        int length = (int) entry.number("length", Rules.OWN_LENGTHS);
        Difficulty difficulty = Entry.constant(entry.fact("mode"), Difficulty.class);
        return new Rules(length, limit, boards, difficulty, entry.language());
    }

    private static OptionalInt limit(Entry entry) {
        if (entry.fact("tries").equals(UNLIMITED)) {
            return OptionalInt.empty();
        }
        return OptionalInt.of((int) entry.number("tries", Rules.TRIES));
    }

    /** Starts a game from its stored answers, or throws a {@link Problem} if they do not fit the rules. */
    public static Wordle start(Rules rules, String storedAnswers) {
        List<String> answers = answers(rules, storedAnswers);
        Entry.require(answers.size() >= rules.boards());
        for (int board = 0; board < rules.boards(); board++) {
            Entry.require(isWord(answers.get(board), rules));
        }
        return Wordle.start(rules, answers);
    }

    /** No answers are stored for the absurd opponent, who always starts with the whole list. */
    private static List<String> answers(Rules rules, String stored) {
        if (rules.absurd()) {
            return FrozenLists.answers(rules.language(), rules.length());
        }
        return Text.split(stored, ',');
    }

    public static boolean isWord(String stored, Rules rules) {
        return stored.length() == rules.length() && rules.alphabet().spells(stored);
    }
}

package terminalwordle.games.wordle.challenge;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import terminalwordle.games.wordle.rules.Difficulty;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.games.wordle.rules.Wordle;
import terminalwordle.messages.As;
import terminalwordle.messages.Problem;
import terminalwordle.words.FrozenLists;
import terminalwordle.words.Language;

/** A word and its rules, for a friend to play, and the sender's guesses to beat if there are any. */
public record Challenge(String word, Rules rules, List<String> guesses) {
    private static final int MOST_TRIES = (int) Rules.TRIES.max();
    private static final int MOST_LETTERS = (int) Rules.OWN_LENGTHS.max();

    /** This is part of the format of a code, so it must not follow a change to the difficulties. */
    private static final int DIFFICULTIES = 3;

    public Challenge(String word, Rules rules) {
        this(word, rules, List.of());
    }

    /** Makes a challenge of a finished game. An absurd game becomes an ordinary one, with as many tries as it took. */
    public static Challenge of(Wordle game) {
        Rules played = game.rules();
        if (played.boards() > 1) {
            throw Problem.failure(ChallengeSays.SEVERAL_BOARDS.with(As.count(played.boards())));
        }
        int kept = Math.min(MOST_TRIES, game.guesses().size());
        int tries = Math.max(played.tries(), kept);
        Rules rules = new Rules(played.length(), tries, 1, played.difficulty()).in(played.language());
        return new Challenge(game.answer(), rules, game.guesses().subList(0, kept));
    }

    /** Tells whether the sender found the word. */
    boolean solved() {
        return guesses.contains(word);
    }

    /** An English word of a usual length, with no guesses, has a brief code, which leaves out its length and language. */
    private boolean hasBriefCode() {
        return guesses.isEmpty() && rules.language().english() && FrozenLists.LENGTHS.contains(word.length());
    }

    public String code() {
        CodeNumber number = new CodeNumber();
        number.put(rules.difficulty().ordinal(), DIFFICULTIES);
        number.put(rules.tries() - 1, MOST_TRIES);
        if (!hasBriefCode()) {
            number.put(word.length(), MOST_LETTERS + 1);
            number.putText(rules.language().stored());
        }
        number.putWord(word, rules.alphabet());

        List<String> misses =
                guesses.stream().filter(guess -> !guess.equals(word)).toList();
        number.putFlag(solved());
        number.put(misses.size(), MOST_TRIES + 1);
        for (String miss : misses) {
            number.putWord(miss, rules.alphabet());
        }

        if (hasBriefCode()) {
            return CodeText.brief(number.value(), word.length());
        }
        return CodeText.full(number.value());
    }

    /** Throws a {@link Problem} if the text is not a code. */
    public static Challenge fromCode(String typed) {
        CodeText code = CodeText.read(typed);
        CodeNumber number = new CodeNumber(code.value());
        Rules rules = takeRules(number, code.briefLength());
        String word = number.takeWord(rules.length(), rules.alphabet());

        boolean solved = number.takeFlag();
        int misses = number.take(MOST_TRIES + 1);
        List<String> guesses = new ArrayList<>();
        for (int miss = 0; miss < misses; miss++) {
            guesses.add(number.takeWord(rules.length(), rules.alphabet()));
        }
        boolean missesAreWrong = !guesses.contains(word);
        if (solved) {
            guesses.add(word);
        }

        boolean playable = Rules.OWN_LENGTHS.contains(rules.length()) && guesses.size() <= rules.tries();
        if (!number.usedUp() || !missesAreWrong || !playable) {
            throw CodeText.mistyped(typed);
        }
        return new Challenge(word, rules, List.copyOf(guesses));
    }

    private static Rules takeRules(CodeNumber number, OptionalInt briefLength) {
        Difficulty difficulty = Difficulty.values()[number.take(DIFFICULTIES)];
        int tries = number.take(MOST_TRIES) + 1;
        if (briefLength.isPresent()) {
            return new Rules(briefLength.getAsInt(), tries, 1, difficulty).in(Language.ENGLISH);
        }
        int length = number.take(MOST_LETTERS + 1);
        Language language = Language.restore(number.takeText());
        return new Rules(length, tries, 1, difficulty).in(language);
    }
}

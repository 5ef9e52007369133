package terminalwordle.games.wordle.play;

import terminalwordle.engine.Request;
import terminalwordle.games.wordle.rules.Difficulty;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.words.FrozenLists;
import terminalwordle.words.Language;

/** A word and its rules, for a friend to play. */
public record Challenge(String word, Rules rules) {
    private static final int TRIES = (int) Rules.TRIES.max();
    private static final int DIFFICULTIES = 3;
    private static final int LENGTHS = (int) Rules.OWN_LENGTHS.max() + 1;
    private static final int LONGEST_LANGUAGE = 128;
    /** The step from one character of a language's name or alphabet to the next is usually smaller than this. */
    private static final int SMALL_STEP = 64;

    /** An English word at a usual length has a short form. */
    public String code() {
        CodeNumber number = new CodeNumber();
        boolean brief = rules.language().english() && FrozenLists.LENGTHS.contains(word.length());
        number.put(rules.difficulty().ordinal(), DIFFICULTIES);
        number.put(rules.tries() - 1, TRIES);
        if (!brief) {
            number.put(word.length(), LENGTHS);
            putText(rules.language().stored(), number);
        }
        putWord(word, number);
        return brief ? CodeText.brief(number.value(), word.length()) : CodeText.full(number.value());
    }

    public static Challenge fromCode(String typed) {
        CodeText code = CodeText.read(typed);
        CodeNumber number = new CodeNumber(code.value());
        Difficulty difficulty = Difficulty.values()[number.take(DIFFICULTIES)];
        int tries = number.take(TRIES) + 1;
        int length = code.briefLength().orElseGet(() -> number.take(LENGTHS));
        Language language = code.briefLength().isPresent() ? Language.ENGLISH : Language.restore(takeText(number));
        Rules rules = new Rules(length, tries, 1, difficulty).in(language);
        String word = takeWord(rules, number);
        if (number.value().signum() != 0 || !Rules.OWN_LENGTHS.contains(length)) {
            throw CodeText.mistyped(typed);
        }
        return new Challenge(word, rules);
    }

    private void putWord(String letters, CodeNumber number) {
        for (int place = letters.length() - 1; place >= 0; place--) {
            number.put(
                    rules.alphabet().indexOf(letters.charAt(place)),
                    rules.alphabet().size());
        }
    }

    private static String takeWord(Rules rules, CodeNumber number) {
        char[] word = new char[rules.length()];
        for (int place = word.length - 1; place >= 0; place--) {
            word[place] = rules.alphabet()
                    .letters()
                    .charAt(number.take(rules.alphabet().size()));
        }
        return new String(word);
    }

    private static void putText(String text, CodeNumber number) {
        number.put(text.length(), LONGEST_LANGUAGE);
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            char previous = i == 0 ? 'a' : text.charAt(i - 1);
            boolean small = Math.abs(c - previous) < SMALL_STEP / 2;
            number.put(small ? 0 : 1, 2);
            number.put(small ? c - previous + SMALL_STEP / 2 : c, small ? SMALL_STEP : Character.MAX_VALUE);
        }
    }

    private static String takeText(CodeNumber number) {
        char[] text = new char[number.take(LONGEST_LANGUAGE)];
        for (int i = 0; i < text.length; i++) {
            text[i] = (char)
                    (number.take(2) == 0
                            ? (i == 0 ? 'a' : text[i - 1]) + number.take(SMALL_STEP) - SMALL_STEP / 2
                            : number.take(Character.MAX_VALUE));
        }
        return new String(text);
    }

    public Request request() {
        return new WordleRequest.GivenWord(rules, word, true);
    }
}

package terminalwordle.words;

import java.util.ArrayList;
import java.util.List;
import terminalwordle.base.Lists;
import terminalwordle.words.direction.Spelling;
import terminalwordle.words.direction.Spellings;

/** Learns how each built-in language is spelled from its own lists, once, when a deck first needs to know. */
final class BuiltInSpellings {
    static final Spellings ALL = new Spellings(() -> Learnt.SPELLINGS);

    /** Every language has answers of this length. */
    private static final int LENGTH_OF_AN_ANSWER = 5;

    /** Java runs this class's initialiser only when its field is first read. */
    private static final class Learnt {
        static final List<Spelling> SPELLINGS = learn();
    }

    private BuiltInSpellings() {}

    private static List<Spelling> learn() {
        List<Spelling> spellings = new ArrayList<>();
        for (Language language : Language.all()) {
            List<String> secrets = Resources.linesIfAny(language.file("hangman.txt"));
            List<String> answers = FrozenLists.answers(language, LENGTH_OF_AN_ANSWER);
            List<String> little = Resources.linesIfAny(language.file("little-words.txt"));
            spellings.add(new Spelling(language.code(), Lists.joined(secrets, answers), little));
        }
        return List.copyOf(spellings);
    }
}

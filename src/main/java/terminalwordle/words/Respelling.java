package terminalwordle.words;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.words.alphabet.Alphabet;

/** Knows how people write ä, ö, ü and ß on a keyboard that lacks them, which is as ae, oe, ue and ss. */
public final class Respelling {
    private static final Map<String, String> LETTERS = Map.of("ae", "ä", "oe", "ö", "ue", "ü", "ss", "ß");

    private static final int SHORTEST_LISTED = 5;

    private Respelling() {}

    public static String withoutItsKeys(String word) {
        String respelled = word;
        for (Map.Entry<String, String> pair : LETTERS.entrySet()) {
            respelled = respelled.replace(pair.getValue(), pair.getKey());
        }
        return respelled;
    }

    /** Says how to spell and type the word that some refused letters stand for, if they stand for one. */
    public static Optional<Message> advice(String typed, Language language, Dictionary dictionary) {
        List<String> readings = new ArrayList<>(readings(typed, language.alphabet()));
        readings.remove(typed);
        for (String word : readings) {
            if (dictionary.contains(word) && dictionary.mayShow(word)) {
                return Optional.of(itIsSpelled(word, language));
            }
        }
        // The dictionary cannot vouch for a word that is shorter than any of its own, such as weiß.
        return readings.stream()
                .filter(word -> word.length() < SHORTEST_LISTED)
                .findFirst()
                .map(word -> youMayMean(word, language));
    }

    /** Returns every way of reading the pairs in some letters, each as one letter or as two. */
    private static List<String> readings(String typed, Alphabet alphabet) {
        if (typed.length() < 2) {
            return List.of(typed);
        }
        List<String> readings = new ArrayList<>();
        String letter = LETTERS.get(typed.substring(0, 2));
        if (letter != null && alphabet.spells(letter)) {
            readings(typed.substring(2), alphabet).forEach(rest -> readings.add(letter + rest));
        }
        readings(typed.substring(1), alphabet).forEach(rest -> readings.add(typed.charAt(0) + rest));
        return readings;
    }

    private static Message itIsSpelled(String word, Language language) {
        Message spelled = As.quoted(language.spelled(word));
        Message keys = keysFor(word, language.alphabet());
        if (keys.isEmpty()) {
            return WordsSays.IT_IS_SPELLED.with(spelled, As.count(word.length()));
        }
        return WordsSays.IT_IS_SPELLED_AND_TYPED.with(spelled, As.count(word.length()), keys);
    }

    private static Message youMayMean(String word, Language language) {
        Message spelled = As.quoted(language.spelled(word));
        Message keys = keysFor(word, language.alphabet());
        if (keys.isEmpty()) {
            return WordsSays.YOU_MAY_MEAN.with(spelled, As.count(word.length()));
        }
        return WordsSays.YOU_MAY_MEAN_AND_TYPE.with(spelled, As.count(word.length()), keys);
    }

    /** Lists the keys that stand in for letters of a word. */
    private static Message keysFor(String word, Alphabet alphabet) {
        List<Message> keys = new ArrayList<>();
        for (String standIn : alphabet.standIns()) {
            String letter = standIn.substring(1);
            if (word.contains(letter)) {
                keys.add(WordsSays.KEY_FOR_A_LETTER.with(As.key(standIn.charAt(0)), As.word(letter)));
            }
        }
        return As.allOf(keys);
    }
}

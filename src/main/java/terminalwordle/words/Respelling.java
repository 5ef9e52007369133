package terminalwordle.words;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import terminalwordle.base.Text;
import terminalwordle.bridge.Raw;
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
                return Raw.of(Optional.of("It is spelled " + spelling(word, language)));
            }
        }
        // The dictionary cannot vouch for a word that is shorter than any of its own, such as weiß.
        return Raw.of(readings.stream()
                .filter(word -> word.length() < SHORTEST_LISTED)
                .findFirst()
                .map(word -> "You may mean " + spelling(word, language)));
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

    private static String spelling(String word, Language language) {
        List<String> keys = new ArrayList<>();
        for (String standIn : language.alphabet().standIns()) {
            if (word.indexOf(standIn.charAt(1)) >= 0) {
                keys.add(standIn.charAt(0) + " for " + standIn.charAt(1));
            }
        }
        String spelling = Text.quoted(language.spelled(word)) + ", with " + Text.count(word.length(), "letter");
        if (keys.isEmpty()) {
            return spelling + ".";
        }
        return spelling + "; type " + Text.listed(keys, "and") + ".";
    }
}

package terminalwordle.words;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.Optional;
import terminalwordle.base.Letters;

/** What a word means. {@code base} is the word itself, unless it is a form of another, as wider is of wide. */
public record Meaning(String word, String base, String partOfSpeech, String text) {
    /** It reads a file each time, so it belongs in a job. */
    public static Optional<Meaning> of(String word) {
        String file = "wordlists/meanings/" + word.length() + ".txt";
        if (!Letters.isLowerCase(word)) {
            return Optional.empty();
        }
        String lines = "\n" + new String(Resources.bytesIfAny(file, Integer.MAX_VALUE), ISO_8859_1);
        int from = lines.indexOf("\n" + word + " ") + 1;
        if (from == 0) {
            return Optional.empty();
        }
        String[] fields = lines.substring(from, lines.indexOf('\n', from)).split(" ", 3);
        return fields[1].equals("=")
                ? of(fields[2]).map(root -> new Meaning(word, root.base, root.partOfSpeech, root.text))
                : Optional.of(new Meaning(word, word, fields[1], fields[2]));
    }

    /** Only English has meanings. */
    public static Optional<Meaning> of(String word, Language language) {
        return language.english() ? of(word) : Optional.empty();
    }

    /** {@code wider, from wide (adj.): having great extent}. */
    public String sentence() {
        String part = partOfSpeech.equals("noun") || partOfSpeech.equals("verb") ? partOfSpeech : partOfSpeech + ".";
        return word + (base.equals(word) ? "" : ", from " + base) + " (" + part + "): " + text;
    }
}

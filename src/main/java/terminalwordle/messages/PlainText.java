package terminalwordle.messages;

import java.text.Normalizer;
import terminalwordle.base.Letters;
import terminalwordle.base.Text;

/** Writes the words of a pattern without typography: for the ear with all their letters, and otherwise in ASCII alone. */
final class PlainText {
    /** French keeps these signs apart from their words, by a space at which no line may break. */
    private static final String SPACE_BESIDE_A_SIGN = "[\\u00a0\\u202f](?=[:;?!%»])|(?<=«)[\\u00a0\\u202f]";

    private PlainText() {}

    static String of(String words, Voice voice) {
        String text = Text.ascii(words);
        if (Text.isAscii(text)) {
            return text;
        }
        text = text.replaceAll(SPACE_BESIDE_A_SIGN, "");
        text = text.replaceAll("[\\u00a0\\u202f]", " ");
        text = text.replaceAll("[«»„]", "\"");
        text = text.replaceAll("[‹›‚]", "'");
        if (voice.spoken()) {
            return text;
        }
        String respelled = respelled(text.replaceAll("[¿¡]", ""), voice);
        return Normalizer.normalize(respelled, Normalizer.Form.NFKD).replaceAll("\\p{M}", "");
    }

    /** Some letters cannot just lose their accents, as German writes ue for ü. */
    private static String respelled(String text, Voice voice) {
        String respelled = text;
        String rules = voice.in(Voice.Medium.EYE).say(ValueSays.LETTERS_IN_ASCII);
        for (String rule : Text.split(rules, ' ')) {
            String letter = Text.before(rule, '=');
            String spelling = rule.substring(rule.indexOf('=') + 1);
            respelled = respelled.replace(letter, spelling);
            boolean amongCapitals = text.equals(Letters.upper(text));
            String capital = amongCapitals ? Letters.upper(spelling) : Text.capitalised(spelling);
            respelled = respelled.replace(Letters.upper(letter), capital);
        }
        return respelled;
    }
}

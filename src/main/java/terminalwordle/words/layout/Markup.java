package terminalwordle.words.layout;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import terminalwordle.base.Letters;
import terminalwordle.base.Text;

/** Turns the HTML with which flashcard programs format a field into plain text. */
final class Markup {
    private static final String LINE_BREAKING = "br|div|p|li|ul|ol|tr|td|th|table|tbody|hr|h[1-6]|blockquote|pre|rt";
    private static final String INLINE =
            "a|b|i|u|s|em|strong|span|font|sub|sup|small|big|mark|code|ruby|rb|img|audio|source|center";

    /** An export may double the quotes round a value, even in a cell that it has not quoted. */
    private static final String VALUE = "\"\"[^\"<>]++\"\"|\"[^\"]*+\"|'[^']*+'|[^\\s\"'<>]++";

    /** Text such as {@code a<b and b>a} is no tag, because in a tag every attribute has a value. */
    private static final String ATTRIBUTES = "(?:\\s+[\\w:-]+\\s*=\\s*(?:" + VALUE + ")){0,20}\\s*/?>";

    private static final Pattern BREAK = Pattern.compile("(?i)</?(?:" + LINE_BREAKING + ")" + ATTRIBUTES);
    private static final Pattern TAG = Pattern.compile("(?i)</?(?:" + INLINE + ")" + ATTRIBUTES);
    private static final Pattern NOT_TEXT =
            Pattern.compile("(?is)<!--.{0,4000}?-->|\\[sound:[^\\]]{0,300}]|<(style|script)\\b.{0,4000}?</\\1>");

    /** Anki writes a gap to fill in as {@code {{c1::text::hint}}}. */
    private static final Pattern CLOZE = Pattern.compile("\\{\\{c\\d+::([^:}]{0,300})(?:::[^}]{0,300})?}}");

    private static final Pattern MARKDOWN_BOLD = Pattern.compile("\\*\\*([^*\\s][^*]*+)\\*\\*");

    private static final Pattern ENTITY = Pattern.compile("&(#\\d{1,7}|#[xX]\\p{XDigit}{1,6}|[a-zA-Z]{2,8});");
    private static final int HEXADECIMAL = 16;

    @SuppressWarnings("NotAMessage")
    private static final Map<String, String> NAMED = named(
            "amp & lt < gt > quot \" apos ' lsquo ‘ rsquo ’ ldquo “ rdquo ” bdquo „ laquo « raquo »"
                    + " ndash – mdash — hellip … middot · iexcl ¡ iquest ¿ szlig ß aelig æ AElig Æ oelig œ OElig Œ oslash ø Oslash Ø deg ° euro € nbsp \u00A0 shy \u00AD");

    /** An entity such as {@code eacute} is a letter followed by the name of one of these accents. */
    @SuppressWarnings("NotAMessage")
    private static final Map<String, String> ACCENTS =
            named("acute \u0301 grave \u0300 circ \u0302 uml \u0308 tilde \u0303 cedil \u0327 ring \u030A");

    private Markup() {}

    private static Map<String, String> named(String pairs) {
        List<String> parts = Text.split(pairs, ' ');
        Map<String, String> named = new HashMap<>();
        for (int i = 0; i < parts.size(); i += 2) {
            named.put(parts.get(i), parts.get(i + 1));
        }
        return Map.copyOf(named);
    }

    /** Sounds and pictures are dropped, and entities are decoded. */
    static String plain(String field) {
        String text = CLOZE.matcher(field).replaceAll("$1");
        text = NOT_TEXT.matcher(text).replaceAll(" ");
        text = BREAK.matcher(text).replaceAll(" ");
        text = TAG.matcher(text).replaceAll("");
        text = ENTITY.matcher(text)
                .replaceAll(found ->
                        Matcher.quoteReplacement(decoded(found.group(1)).orElse(found.group())));
        return Text.strip(text.replace('\u00A0', ' '));
    }

    /** Removes the pairs of stars with which Markdown makes a word bold. */
    static String withoutBold(String field) {
        return MARKDOWN_BOLD.matcher(field).replaceAll("$1");
    }

    private static Optional<String> decoded(String name) {
        if (name.startsWith("#")) {
            boolean hexadecimal = Letters.lower(name).startsWith("#x");
            int code = hexadecimal
                    ? Integer.parseInt(name.substring(2), HEXADECIMAL)
                    : Integer.parseInt(name.substring(1));
            return Optional.of(code).filter(Character::isValidCodePoint).map(Character::toString);
        }
        String accent = ACCENTS.get(name.substring(1));
        if (accent != null) {
            return Optional.of(Normalizer.normalize(name.charAt(0) + accent, Normalizer.Form.NFC));
        }
        return Optional.ofNullable(NAMED.get(name));
    }
}

package terminalwordle.words.cells;

import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** Knows a language by its articles and its accents. A single cell proves nothing, but a column of them does. */
@SuppressWarnings("NotAMessage")
public final class LanguageMarks {
    private static final String GERMAN = "der|die|das|eine?";
    private static final String FRENCH = "le|la|les|une?";
    private static final String SPANISH = "el|la|los|las|una?";
    private static final String FOREIGN =
            String.join("|", GERMAN, FRENCH, SPANISH, "uno|il|lo|gli|de|het|os?|uma?|en|ett");
    private static final String ENGLISH = "the|an?|as|to";

    private static final Pattern FOREIGN_ARTICLE = Pattern.compile(article(FOREIGN));
    private static final Pattern ANY_ARTICLE = Pattern.compile(article(FOREIGN + "|" + ENGLISH));
    private static final Pattern LONE_ARTICLE = Pattern.compile("(?i)(?:(?:" + FOREIGN + "|l['’])(?: ?/ ?|$)){1,3}");

    private record Marks(String articles, String letters) {}

    private LanguageMarks() {}

    private static String article(String articles) {
        return "(?iu)^(?:(?:" + articles + ")\\s+|l['’])\\p{L}";
    }

    public static boolean startsWithArticle(String entry) {
        return ANY_ARTICLE.matcher(Cells.bare(entry)).find();
    }

    public static boolean startsWithForeignArticle(String entry) {
        return FOREIGN_ARTICLE.matcher(Cells.bare(entry)).find();
    }

    /** Tells whether a cell is a foreign article and nothing else, or a choice of them such as {@code el/la}. */
    public static boolean isArticle(String cell) {
        return LONE_ARTICLE.matcher(cell).matches();
    }

    public static boolean hasForeignLetter(String cell) {
        return cell.codePoints().anyMatch(letter -> letter > 'z' && Character.isLetter(letter));
    }

    /** Returns the test for a cell that is not English. */
    public static Predicate<String> foreign() {
        return marks(FOREIGN, "\\p{L}&&[^a-z]");
    }

    /** Returns the test for a cell in some language, if its marks are known. English has none. */
    public static Optional<Predicate<String>> of(String code) {
        return marksOf(code).map(known -> marks(known.articles(), known.letters()));
    }

    /** Returns the letters beyond a to z that are usual in a language. */
    public static String accentsOf(String code) {
        return marksOf(code).map(Marks::letters).orElse("");
    }

    private static Optional<Marks> marksOf(String code) {
        return switch (code) {
            case "de" -> Optional.of(new Marks(GERMAN, "äöüß"));
            case "fr" -> Optional.of(new Marks(FRENCH, "éèêàâçîôûùœ"));
            case "es" -> Optional.of(new Marks(SPANISH, "ñáéíóú¿¡"));
            case "it" -> Optional.of(new Marks("il|lo|la|gli|le|un[oa]?", "àèìòù"));
            case "pt" -> Optional.of(new Marks("os?|uma?", "ãõçâêô"));
            case "nl" -> Optional.of(new Marks("de|het|een", "ëï"));
            case "sv", "da", "nb", "no" -> Optional.of(new Marks("en|ett?|att", "åæø"));
            default -> Optional.empty();
        };
    }

    private static Predicate<String> marks(String articles, String letters) {
        return Pattern.compile(article(articles) + "|[" + letters + "]").asPredicate();
    }
}

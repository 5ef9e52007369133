package terminalwordle.words.cells;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * Any language of ISO 639, with what a header may call it.
 *
 * @param names are its names in English and in itself, as {@link Headings#wordsOf} gives them
 */
public record LanguageName(String code, List<List<String>> names) {
    /** Finds a language by its code of two or three letters, or by its English name. */
    public static Optional<LanguageName> of(String written) {
        for (String code : Locale.getISOLanguages()) {
            Locale locale = Locale.forLanguageTag(code);
            boolean byCode = written.equalsIgnoreCase(code) || written.equalsIgnoreCase(locale.getISO3Language());
            if (byCode
                    || (written.length() > 2 && written.equalsIgnoreCase(locale.getDisplayLanguage(Locale.ENGLISH)))) {
                List<String> english = Headings.wordsOf(locale.getDisplayLanguage(Locale.ENGLISH));
                List<String> own = Headings.wordsOf(locale.getDisplayLanguage(locale));
                return Optional.of(new LanguageName(code, List.of(english, own)));
            }
        }
        return Optional.empty();
    }

    public boolean isIn(String heading) {
        return names.contains(Headings.wordsOf(heading));
    }
}

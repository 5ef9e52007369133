package terminalwordle.words.cells;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import terminalwordle.base.Letters;
import terminalwordle.base.Text;

/** What people call languages in the header of a table, without accents. */
public final class LanguageNames {
    /** Each line starts with the language's code, which is a name for it too. */
    @SuppressWarnings("NotAMessage")
    private static final List<String> NAMES = List.of(
            "en eng english ingles anglais englisch inglese engels angielski ingilizce английскии"
                    + " anglaise engelska engelsk anglictina angol englanti англіиська",
            "es spanish espanol espagnol spanisch spagnolo castellano hiszpanski испанскии"
                    + " espagnole espanhol spaans spanska ispanyolca",
            "fr french francais frances franzosisch francese frans francuski французскии"
                    + " francaise franska fransk fransizca",
            "de german deutsch aleman allemand tedesco duits niemiecki almanca немецкии"
                    + " allemande alemao tyska tysk nemcina nemet saksa німецька",
            "it italian italiano italien italienisch italienne italiaans włoski italyanca итальянскии",
            "pt portuguese portugues portugais portugiesisch portoghese portugees portugalski",
            "nl dutch nederlands niederlandisch neerlandais neerlandes holandes olandese",
            "pl polish polski polnisch polonais polaco polacco pools польскии",
            "tr turkish turkce turkisch turc turco turks",
            "ru russian russisch ruso russe русскии russo rosyjski rusca",
            "uk ukrainian украінська ukrainisch ukrainien ucraniano",
            "el greek ελληνικα griechisch grec griego greco",
            "la latin latein latino latijn",
            "sv swedish svenska schwedisch suedois sueco",
            "da danish dansk danisch danois danes",
            "nb norwegian norsk norwegisch norvegien noruego",
            "fi finnish suomi",
            "cs czech cesky cestina",
            "hu hungarian magyar",
            "ro romanian romana",
            "ja japanese japanisch japonais japones giapponese 日本語",
            "zh chinese pinyin chinesisch chinois chino cinese 中文",
            "ko korean koreanisch coreen coreano",
            "ar arabic arabisch arabe",
            "he hebrew",
            "hi hindi",
            "vi vietnamese",
            "ca catalan",
            "cy welsh",
            "ga irish");

    private LanguageNames() {}

    /** Returns the code of the language that a heading names, such as {@code Français} or {@code German word}. */
    public static Optional<String> codeOf(String heading) {
        List<String> words = new ArrayList<>(Headings.wordsOf(heading));
        // A lone letter is left over from a label such as "v1".
        words.removeIf(word -> word.length() == 1 || HeadingRole.named(word).isPresent());
        // A heading may name its language twice, as "Greek (Ελληνικά)" does.
        List<Optional<String>> codes =
                words.stream().map(LanguageNames::named).distinct().toList();
        if (codes.size() != 1 || LanguageMarks.startsWithForeignArticle(heading)) {
            return Optional.empty();
        }
        return codes.get(0);
    }

    static Optional<String> named(String word) {
        for (String line : NAMES) {
            if (line.contains(word) && Text.split(line, ' ').contains(word)) {
                return Optional.of(Text.before(line, ' '));
            }
        }
        return Optional.empty();
    }

    /** Two codes alone, such as {@code he} and {@code el}, may well be a card, so one of them must be of the commonest. */
    public static boolean namesTwo(List<String> row) {
        List<String> named =
                row.stream().filter(cell -> codeOf(cell).isPresent()).toList();
        long languages = named.stream().map(LanguageNames::codeOf).distinct().count();
        boolean unmistakable = named.stream()
                .anyMatch(cell -> cell.length() > 2 || Letters.lower(cell).matches("en|fr|pl|ru"));
        return languages >= 2 && unmistakable;
    }
}

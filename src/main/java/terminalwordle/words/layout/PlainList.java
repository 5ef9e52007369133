package terminalwordle.words.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import terminalwordle.base.Lists;
import terminalwordle.base.Text;

/** A file with no columns: words between separators of any kind, or a phrase on each line. */
final class PlainList {
    private PlainList() {}

    static Layout of(String text, String sample, boolean phrases, List<String> remarks) {
        List<String> first = new ArrayList<>();
        forEachLine(sample, 0, first::add);
        int titles = titles(first);
        boolean oneLine = first.size() - titles <= 1 && sample.length() == text.length();
        Layout.Entries entries = action -> forEachLine(text, titles, line -> {
            if (phrases && !oneLine && !first.isEmpty()) {
                action.accept(Cells.unquoted(line), "");
            } else {
                split(line, !phrases, entry -> action.accept(entry, ""));
            }
        });
        return new Layout(entries, titles > 0 ? Lists.joined(List.of(Layout.TITLE_SKIPPED), remarks) : remarks);
    }

    /** The lines at the top that are usual titles, of which the first may be any few words above lines of one. */
    private static int titles(List<String> lines) {
        if (lines.size() < 2) {
            return 0;
        }
        int titles = 1
                + (int) lines.subList(1, lines.size() - 1).stream()
                        .takeWhile(line -> line.contains(" ") && Headings.isTitle(line))
                        .count();
        List<String> below = lines.subList(titles, lines.size());
        boolean listsWords = Stream.of(lines.get(0).split("[" + Cells.SEPARATORS + "]", -1))
                .map(Text::strip)
                .allMatch(cell -> cell.isEmpty() || Cells.isWord(cell));
        boolean standsOut = !listsWords
                && Cells.countWords(lines.get(0)) > 0
                && below.size() > 1
                && 10 * below.stream().filter(Cells::isWord).count() >= 9L * below.size();
        return standsOut || Headings.isTitle(lines.get(0)) ? titles : 0;
    }

    /** Without comments, blank lines, the first few, and the separators that spreadsheets pad a row with. */
    private static void forEachLine(String text, int skipped, Consumer<String> action) {
        int from = 0;
        int comment = -1;
        int seen = 0;
        for (int i = 0; i <= text.length(); i++) {
            char c = i < text.length() ? text.charAt(i) : '\n';
            if (c == '\n' || c == '\r') {
                String line = Cells.trimmed(text.substring(from, comment < 0 ? i : comment), Cells.SEPARATORS);
                if (!line.isEmpty() && seen++ >= skipped) {
                    action.accept(line);
                }
                from = i + 1;
                comment = -1;
            } else if (c == '#' && comment < 0) {
                comment = i;
            }
        }
    }

    private static void split(String written, boolean atSpaces, Consumer<String> entries) {
        String line = atSpaces ? Cells.unnumbered(written) : written;
        int from = 0;
        for (int i = 0; i <= line.length(); i++) {
            if (i == line.length()
                    || Cells.SEPARATORS.indexOf(line.charAt(i)) >= 0
                    || (atSpaces && Text.isSpace(line.charAt(i)))) {
                entries.accept(
                        atSpaces
                                ? Cells.withoutQuotes(line.substring(from, i))
                                : Cells.unquoted(line.substring(from, i)));
                from = i + 1;
            }
        }
    }
}

package terminalwordle.words.markdown;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import terminalwordle.base.Text;
import terminalwordle.words.cells.Cells;
import terminalwordle.words.cells.DictionaryLines;
import terminalwordle.words.cells.LanguageMarks;
import terminalwordle.words.cells.Separator;
import terminalwordle.words.text.Notes;

/** The two sides of a line, and what parts them. */
record Pair(String left, String right, Cut cut) {
    enum Cut {
        SIGN,
        COLON,
        EMPHASIS,
        BRACKET
    }

    private static final int MOST_WORDS_OF_AN_ENTRY = 5;

    private static final Pattern SIGN =
            Pattern.compile("\t|\\s(?:-{1,3}|[–—=~])\\s|<?[-=]{1,2}>|[→⇒↔➜➡⟶]|:{2,3}|:\\s|：");

    /** These are tried in turn on a line that has no plainer sign. */
    private static final List<Pattern> FAINT_SIGNS = List.of(
            Pattern.compile("\\s\\|\\s"),
            Pattern.compile("(?<=[^\\s,])(?:-\\s(?!und |oder |and |or )|\\s?[–—=])|\\s-(?=\\p{L}{4})|(?<=\\))-"),
            Pattern.compile("(?<=\\S) {3,}+"));

    private static final List<Pattern> DICTIONARY = DictionaryLines.SEPARATORS.stream()
            .map(separator -> Pattern.compile(separator.pattern()))
            .toList();

    private static final Pattern EMPHASISED_START = Pattern.compile(
            "(\\*\\*.+?\\*\\*|__.+?__|\\*[^*]++\\*|_[^_]++_|`[^`]++`(?:/`[^`]++`){0,8}|<b>.+?</b>)[-:]?(?=\\s|(?<=[-:])\\p{L})");

    private static final Pattern BOLD_BEFORE_CODE = Pattern.compile("\\*\\*([^*]++)\\*\\* ++`(\\p{L}[^`]*+)`");
    private static final Pattern BOLD_END = Pattern.compile("([^*]*[^*\\s])\\s++\\*\\*([^*]++)\\*\\*\\s*+");

    private static final Pattern CLOSING_BRACKET = Pattern.compile("(.*?\\S)\\s++\\((.*\\p{L}{3}.*)\\)\\.?");

    /** Cuts a line's text at its first separator, or else after its emphasised start, or else before its closing bracket. */
    static Optional<Pair> in(String text, String marked) {
        if (text.contains("://") || text.startsWith("#") || text.startsWith("-") || Cells.isRemark(text)) {
            return Optional.empty();
        }
        Optional<Pair> pair = boldBeforeCode(marked).or(() -> atASign(text, SIGN));
        for (Pattern sign : FAINT_SIGNS) {
            pair = pair.or(() -> atASign(text, sign));
        }
        return pair.or(() -> afterEmphasis(marked))
                .or(() -> asInADictionary(text))
                .or(() -> beforeABracket(text))
                .or(() -> beforeBoldText(marked))
                .filter(found -> found.cut == Cut.SIGN || isShort(found.left) || isABoldPhrase(marked));
    }

    /** Where each side has a style of its own, no sign within or after them parts the line. */
    private static Optional<Pair> boldBeforeCode(String marked) {
        Matcher sides = BOLD_BEFORE_CODE.matcher(marked);
        if (!sides.lookingAt() || Labels.isGrammar(sides.group(2))) {
            return Optional.empty();
        }
        String rest = Cells.trimmed(Block.plain(marked.substring(sides.end())), "-–—=>:");
        String clue = String.join("; ", Cells.filled(List.of(Block.plain(sides.group(2)), rest)));
        return Optional.of(new Pair(Block.plain(sides.group(1)), clue, Cut.EMPHASIS));
    }

    /** A remark that is set in bold would start with a capital. */
    private static boolean isABoldPhrase(String marked) {
        return marked.matches("\\*\\*\\p{Ll}[^*]++\\*\\*:.*");
    }

    /** Before a colon or a bracket, or above a meaning, any longer text is prose. */
    static boolean isShort(String text) {
        return Cells.countWords(Notes.without(text)) <= MOST_WORDS_OF_AN_ENTRY;
    }

    /** A sign within brackets parts nothing, and one after a number does so only if there is no other. */
    private static Optional<Pair> atASign(String text, Pattern sign) {
        Optional<Pair> afterANumber = Optional.empty();
        Matcher found = sign.matcher(text);
        int start = 0;
        while (found.find()) {
            String left = Text.strip(text.substring(start, found.start()));
            String right = Text.strip(text.substring(found.end()));
            if (left.isEmpty() || right.isEmpty() || left.lastIndexOf('(') > left.lastIndexOf(')')) {
                continue;
            }
            boolean colon = Text.strip(found.group()).matches("[:：]");
            Pair pair = new Pair(left, right, colon ? Cut.COLON : Cut.SIGN);
            if (!Cells.isANumber(left)) {
                return Optional.of(pair);
            }
            afterANumber = Optional.of(pair);
            start = found.end();
        }
        return afterANumber;
    }

    private static Optional<Pair> afterEmphasis(String marked) {
        Matcher start = EMPHASISED_START.matcher(marked);
        if (!start.lookingAt()) {
            return Optional.empty();
        }
        String left = Block.plain(start.group(1));
        String right = Block.plain(marked.substring(start.end()));
        boolean onlyNotes = Cells.countWords(right) == 0 || Cells.isRemark(right) || right.endsWith(":");
        if (onlyNotes || LanguageMarks.isArticle(left) || Labels.isGrammar(right)) {
            return Optional.empty();
        }
        return Optional.of(new Pair(left, right, Cut.EMPHASIS));
    }

    /** Bold text at a line's end may as well be its stress, so it is as doubtful a meaning as a bracket is. */
    private static Optional<Pair> beforeBoldText(String marked) {
        Matcher parts = BOLD_END.matcher(marked);
        if (!parts.matches() || LanguageMarks.isArticle(parts.group(1))) {
            return Optional.empty();
        }
        return Optional.of(new Pair(Block.plain(parts.group(1)), Block.plain(parts.group(2)), Cut.BRACKET));
    }

    /** Two slashes may look like a pronunciation, though the second stands within a bracket. */
    private static Optional<Pair> asInADictionary(String text) {
        return DICTIONARY.stream()
                .map(pattern -> Separator.halves(text, pattern))
                .filter(halves -> halves.size() == 2 && !Cells.isRemark(halves.get(1)))
                .filter(halves -> !halves.get(1).contains(")") || halves.get(1).contains("("))
                .map(halves -> new Pair(halves.get(0), halves.get(1), Cut.EMPHASIS))
                .findFirst();
    }

    /** An ending, an article or a part of speech is no meaning. */
    private static boolean isAboutTheForm(String note) {
        return note.startsWith("-") || LanguageMarks.isArticle(note) || Labels.isGrammar(note);
    }

    private static Optional<Pair> beforeABracket(String text) {
        Matcher parts = CLOSING_BRACKET.matcher(text);
        if (!text.contains(")") || !parts.matches()) {
            return Optional.empty();
        }
        String left = parts.group(1);
        String right = parts.group(2);
        // An earlier bracket is a note on the entry.
        int later = right.lastIndexOf(") (");
        if (later >= 0) {
            left = left + " (" + right.substring(0, later + 1);
            right = right.substring(later + ") (".length());
        }
        if (isAboutTheForm(right) || !Cells.isRemark("(" + right + ")")) {
            return Optional.empty();
        }
        return Optional.of(new Pair(left, right, Cut.BRACKET));
    }
}

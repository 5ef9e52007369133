package terminalwordle.bridge;

import java.time.YearMonth;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import terminalwordle.base.Text;

/** Words text for the ear. A voice skips some signs and spells others out, so each becomes a word or a pause. */
public final class Speech {
    /** Text in quotes is the player's own, such as a file's name, and is passed on as it is. */
    private static final Pattern QUOTED = Pattern.compile("‘[^‘’]*’");

    /** Matches a date, unless it follows an option or a command and so is an example of what to type. */
    private static final Pattern DATE =
            Pattern.compile("(?<![\\w/-])(?<!(?:date|like|as|daily|log) )(\\d{4})-(0[1-9]|1[0-2])-(\\d\\d)(?![\\w/-])");

    /** Matches letters with a gap among them, as the coach writes them in {@code 4 words fitted E_ACT}. */
    private static final Pattern WORD_WITH_A_GAP = Pattern.compile("(?<=fitted )\\p{Lu}*_\\p{Lu}*");

    /** Matches the key that stands in for a letter, as in {@code type ; for Ñ}. */
    private static final Pattern STAND_IN = Pattern.compile("(?<= )[;'\\[\\]](?= for \\p{L}(?!\\p{L}))");

    /** Matches what may be a guess with its colours, such as {@code crane=.gy..}. */
    private static final Pattern CLUE = Pattern.compile("(?<!\\p{L})(\\p{L}{4,20})[= ]([.gy][.gy,]++)(?!\\p{L})");

    private record Rule(Pattern sign, String words) {
        Rule(String sign, String words) {
            this(Pattern.compile(sign), words);
        }

        String applyTo(String text) {
            return sign.matcher(text).replaceAll(words);
        }
    }

    /** The rules apply in this order. The last ones tidy up the commas that the others leave. */
    private static final List<Rule> RULES = List.of(
            new Rule("\\(y/n\\)", "y or n:"),
            new Rule("\\(adj\\.\\)", "(adjective)"),
            new Rule("\\(adv\\.\\)", "(adverb)"),
            new Rule("\\(conj\\.\\)", "(conjunction)"),
            new Rule("\\(det\\.\\)", "(determiner)"),
            new Rule("\\(interj\\.\\)", "(interjection)"),
            new Rule("\\(num\\.\\)", "(number)"),
            new Rule("\\(prep\\.\\)", "(preposition)"),
            new Rule("\\(pron\\.\\)", "(pronoun)"),
            new Rule("( l')? f\\.\\)", " feminine)"),
            new Rule("( l')? m\\.\\)", " masculine)"),
            new Rule(" pl\\.\\)", " plural)"),
            new Rule("(?<=noun, \\w\\w)/", " or "),
            new Rule("\\(noun, (?!feminine|masculine)", "(noun with "),
            new Rule(" \\[(\\w\\w+|\\d)]$", " Enter gives $1:"),
            // Letters with only spaces between them would be run together.
            new Rule("(?<=(?<![\\p{L}'])\\p{L}) (?=\\p{L}( \\p{L}(?!\\p{L})|\\)))", ", "),
            new Rule("<(?=\\d+%)", "under "),
            new Rule(">(?=\\d+%)", "over "),
            new Rule("(?<=daily in )(\\d+)h (\\d+)m", "$1 hours and $2 minutes"),
            new Rule("\\b1 (hour|minute)s\\b", "1 $1"),
            new Rule("×", "times"),
            new Rule("…", ""),
            new Rule("(?<![\\p{L}\\d_])_+", "blank"),
            // Scrabble puts the wildcard's vowel in brackets, and the word is spoken whole.
            new Rule("\\[(\\p{L})]", "$1"),
            new Rule(" *[(\\[]", ", "),
            new Rule("[)\\]]", ","),
            new Rule(" · ", ", "),
            // Before these words, a voice would take the letter A for the article.
            new Rule("\\bA (?=(is|was|and|or|at) )", "A, "),
            // A run of spaces parts two columns.
            new Rule("(?<=[^ .,:;!?]) {2,}(?=\\S)", ", "),
            new Rule(" {2,}", " "),
            new Rule("([.,:;!?]),", "$1"),
            new Rule("\\?;", "?"),
            new Rule(",(?=[.,:;!?]( |$))", ""));

    private Speech() {}

    /** Returns one line without the signs that are only for the eye. */
    public static String of(String line) {
        StringBuilder spoken = new StringBuilder();
        Matcher quoted = QUOTED.matcher(line);
        int from = 0;
        while (quoted.find()) {
            spoken.append(withoutSigns(line.substring(from, quoted.start())));
            spoken.append(quoted.group());
            from = quoted.end();
        }
        spoken.append(withoutSigns(line.substring(from)));
        String withPauses = spoken.toString().replace("‘a’ ", "‘a’, ");
        return withPauses.replaceAll("^[, ]+|[, ]+$", "");
    }

    private static String withoutSigns(String text) {
        String spoken = WORD_WITH_A_GAP.matcher(text).replaceAll(word -> SpokenLetters.spelled(word.group(), '_'));
        spoken = STAND_IN.matcher(spoken)
                .replaceAll(key -> SpokenLetters.name(key.group().charAt(0)));
        spoken = CLUE.matcher(spoken).replaceAll(Speech::clue);
        spoken = DATE.matcher(spoken).replaceAll(Speech::date);
        for (Rule rule : RULES) {
            spoken = rule.applyTo(spoken);
        }
        return spoken;
    }

    /** Names the colours of each board. Whatever follows them, such as a full stop, is kept. */
    private static String clue(MatchResult clue) {
        String guess = clue.group(1);
        Matcher board =
                Pattern.compile("\\G(,*)([.gy]{" + guess.length() + "})").matcher(clue.group(2));
        if (!board.lookingAt()) {
            return clue.group();
        }
        return guess + " =" + board.replaceAll(colours -> colours.group(1) + named(colours.group(2)));
    }

    private static String named(String colours) {
        StringBuilder names = new StringBuilder();
        for (char colour : colours.toCharArray()) {
            switch (colour) {
                case 'g' -> names.append(" green");
                case 'y' -> names.append(" yellow");
                default -> names.append(" gray");
            }
        }
        return names.toString();
    }

    private static String date(MatchResult date) {
        YearMonth month = YearMonth.of(Integer.parseInt(date.group(1)), Integer.parseInt(date.group(2)));
        return Integer.parseInt(date.group(3)) + " " + Text.month(month);
    }

    /** Returns a line that ends in a stop, since a voice does not pause at the end of a line. */
    public static String sentence(String line) {
        String spoken = of(line);
        if (spoken.isEmpty() || ".:!?".contains(spoken.substring(spoken.length() - 1))) {
            return spoken;
        }
        return spoken + ".";
    }

    /** Words the scores in some text, such as {@code 4/6}, {@code X/6} for a loss, and {@code 4/6*} in hard mode. */
    public static String scores(String text) {
        return text.replaceAll("(?<=/\\d{1,2})\\*", " in hard mode")
                .replaceAll("(?<=\\d) +(?=(\\d+|X)/)", ", ")
                .replaceAll("X/\\d+", "lost")
                .replaceAll("(?<=\\d)/(?=\\d)", " of ");
    }
}

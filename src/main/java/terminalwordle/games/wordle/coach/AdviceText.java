package terminalwordle.games.wordle.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import terminalwordle.base.Audience;
import terminalwordle.base.Text;
import terminalwordle.bridge.Raw;
import terminalwordle.messages.Message;
import terminalwordle.messages.Report;
import terminalwordle.words.Language;
import terminalwordle.words.Spelling;

/** The coach's advice in words, for a person or for a script. */
public record AdviceText(Advice advice, Spelling spelling) {
    public AdviceText(Advice advice, Language language) {
        this(advice, new Spelling(language, Audience.PERSON));
    }

    private static final int LIKELIEST = 5;
    private static final int NAMED_FOR_EACH_BOARD = 3;
    private static final int BAR_WIDTH = 10;
    private static final int LINE_WIDTH = 78;
    private static final int PERCENT_WIDTH = 6;

    /** A bar's last cell is drawn only if the chance fills more than this share of it. */
    private static final double SLIVER = 0.1;

    /** A smaller risk of losing would round to 0%, and is not mentioned. */
    private static final double LEAST_RISK_SHOWN = 0.005;

    /** A person is told of the words that are never shown only if they have this chance together. */
    private static final double REAL_CHANCE = 0.05;

    private static final String WIDENED =
            "No likely word fits, so the search was widened to the rest of the dictionary.";

    public List<Report.Line> lines() {
        return lines(LIKELIEST);
    }

    /** Returns the advice for a person, with at most so many of the likeliest words and of the best guesses. */
    public List<Report.Line> lines(int most) {
        if (advice.problem().isPresent()) {
            return List.of(Report.Line.heading(advice.problem().get().sentence()));
        }
        if (advice.sheet().rows() == 0) {
            return openers(most);
        }
        List<Report.Line> lines = new ArrayList<>();
        if (advice.boards().size() == 1) {
            lines.addAll(oneBoard(advice.candidates(), most));
        } else {
            for (int board = 0; board < advice.boards().size(); board++) {
                lines.add(oneOfSeveral(board));
            }
        }
        boolean thereIsAChoice =
                advice.boards().size() > 1 || advice.candidates().size() > 1;
        if (thereIsAChoice && !advice.suggestions().isEmpty()) {
            lines.add(Report.Line.BLANK);
            lines.add(Report.Line.heading(Raw.of("Best guesses, with the tries to expect:")));
            for (Suggestion guess : best(most)) {
                lines.add(suggestion(guess, chanceToWin(guess) + risk(guess)));
            }
        }
        return lines;
    }

    private Report.Line suggestion(Suggestion guess, String remarks) {
        String sentence =
                spelling.of(guess.word()) + ", " + Text.decimal(guess.expectedTries(), 2) + " tries" + remarks;
        return Report.Line.text(Raw.of(row(guess) + remarks)).spokenAs(Raw.of(sentence));
    }

    /** Returns the advice in a sentence or two, for a listener who has to hear it after every clue. */
    public Message briefly() {
        if (advice.problem().isPresent()) {
            return advice.problem().get().sentence();
        }
        StringJoiner sentences = new StringJoiner(" ");
        if (advice.sheet().rows() > 0 && advice.boards().size() == 1) {
            Candidates candidates = advice.candidates();
            if (candidates.size() == 0) {
                return Raw.of(unnamed(candidates));
            }
            sentences.add(count(candidates) + ": " + spelling.firstFew(candidates.words(), NAMED_FOR_EACH_BOARD) + ".");
        }
        if (advice.sheet().rows() > 0 && advice.boards().size() > 1) {
            sentences.add("Words left, by board: " + wordsLeftOnEachBoard() + ".");
        }
        for (Suggestion guess : best(1)) {
            sentences.add("Best guess: " + spelling.of(guess.word()) + chanceToWin(guess) + ".");
        }
        return Raw.of(sentences.toString());
    }

    private String wordsLeftOnEachBoard() {
        StringJoiner counts = new StringJoiner("; ");
        for (int board = 0; board < advice.boards().size(); board++) {
            int words = advice.boards().get(board).size();
            counts.add(advice.sheet().isSolved(board) ? "solved" : Integer.toString(words));
        }
        return counts.toString();
    }

    private List<Suggestion> best(int most) {
        return advice.suggestions()
                .subList(0, Math.min(most, advice.suggestions().size()));
    }

    /** Before the first clue no word stands out from the rest, so only the guesses are worth showing. */
    private List<Report.Line> openers(int most) {
        List<Report.Line> lines = new ArrayList<>();
        lines.add(Report.Line.heading(Raw.of("Best openers, with the tries to expect:")));
        for (Suggestion guess : best(most)) {
            lines.add(suggestion(guess, risk(guess)));
        }
        lines.add(Report.Line.BLANK);
        lines.add(Report.Line.text(Raw.of(count(advice.candidates()) + ".")));
        return lines;
    }

    private List<Report.Line> oneBoard(Candidates candidates, int most) {
        List<Report.Line> lines = new ArrayList<>();
        if (candidates.size() > 1) {
            lines.add(Report.Line.heading(Raw.of(count(candidates) + ", by chance:")));
        } else if (candidates.size() == 1) {
            lines.add(Report.Line.heading(Raw.of(count(candidates))));
        }
        lines.addAll(chart(candidates, most));
        boolean mayBeUnnamed = candidates.unnamed().chance() >= REAL_CHANCE;
        if (mayBeUnnamed) {
            lines.add(Report.Line.text(Raw.of(unnamed(candidates))));
        } else if (candidates.widened()) {
            lines.add(Report.Line.text(Raw.of(WIDENED)));
        }
        return lines;
    }

    private static String unnamed(Candidates candidates) {
        if (candidates.size() == 0) {
            return "The answer is a word that this program never shows.";
        }
        return "Or it is a word that this program never shows, with a chance of "
                + Text.percent(candidates.unnamed().chance()) + ".";
    }

    /** Draws a bar for each of the likeliest words, and sums up the others in a last line. */
    private List<Report.Line> chart(Candidates candidates, int most) {
        List<Report.Line> lines = new ArrayList<>();
        // Where the chance of the unnamed words is told, the others must leave room for it.
        double named = 1;
        if (candidates.unnamed().chance() >= REAL_CHANCE) {
            named -= candidates.unnamed().chance();
        }
        double rest = named;
        for (Candidates.Candidate word : candidates.likeliest(most)) {
            double chance = named * word.chance();
            String percent = Text.padLeft(Text.percent(chance), PERCENT_WIDTH);
            int cells = (int) Math.ceil(BAR_WIDTH * chance - SLIVER);
            lines.add(Report.Line.of(
                    Report.words(Raw.of("  " + column(word.word()) + percent + " ")),
                    new Report.Bar(cells, BAR_WIDTH, true)));
            rest -= chance;
        }
        int more = candidates.size() - lines.size();
        if (more > 0) {
            lines.add(Report.Line.text(Raw.of("  " + more + " more, " + Text.percent(rest) + " together")));
        }
        return lines;
    }

    private Report.Line oneOfSeveral(int board) {
        Candidates candidates = advice.boards().get(board);
        Report.Piece label = Report.strong(Raw.of(label(board)));
        if (advice.sheet().isSolved(board)) {
            return Report.Line.of(label, Report.words(Raw.of("solved")));
        }
        if (candidates.size() == 0) {
            return Report.Line.of(label, Report.words(Raw.of("a word that is never shown")));
        }
        return Report.Line.of(label, Report.words(Raw.of(spelling.firstFew(candidates.words(), NAMED_FOR_EACH_BOARD))));
    }

    private static String label(int board) {
        return "Board " + (board + 1) + ": ";
    }

    /** Returns the advice for a script to read. It starts with every word that fits, in alphabetical order. */
    public List<String> pipedLines() {
        List<String> lines = new ArrayList<>();
        if (advice.boards().size() == 1) {
            lines.addAll(everyWord(advice.candidates(), ""));
        } else {
            for (int board = 0; board < advice.boards().size(); board++) {
                if (board > 0) {
                    lines.add("");
                }
                lines.addAll(everyWord(advice.boards().get(board), label(board)));
            }
        }
        if (advice.suggestions().isEmpty()) {
            return lines;
        }
        lines.add("");
        lines.add("Best guesses, with the tries to expect from here:");
        for (Suggestion guess : advice.suggestions()) {
            lines.add(row(guess) + chanceToWin(guess));
        }
        if (advice.boards().size() == 1) {
            lines.add("");
            lines.add("Likeliest words, with their chances:");
            for (Candidates.Candidate word : advice.candidates().likeliest(LIKELIEST)) {
                lines.add("  " + word.word() + "  " + Text.percent(word.chance()));
            }
        }
        return lines;
    }

    private static List<String> everyWord(Candidates candidates, String label) {
        List<String> lines = new ArrayList<>();
        lines.add(label + count(candidates));
        lines.addAll(Text.wrap(String.join(" ", candidates.alphabetical()), LINE_WIDTH));
        if (candidates.widened() && candidates.size() > 0) {
            lines.add("");
            lines.add(WIDENED);
        }
        int unnamed = candidates.unnamed().words();
        if (unnamed > 0) {
            lines.add("");
            lines.add(Text.count(unnamed, "more word fits, but is", "more words fit, but are") + " never shown.");
        }
        return lines;
    }

    private static String count(Candidates candidates) {
        return Text.count(candidates.size(), "possible word");
    }

    private String row(Suggestion guess) {
        return "  " + column(guess.word()) + "  " + Text.decimal(guess.expectedTries(), 2);
    }

    private String chanceToWin(Suggestion guess) {
        List<String> boards = new ArrayList<>();
        for (int board = 0; board < advice.boards().size(); board++) {
            if (advice.boards().get(board).chanceOf(guess.word()) > 0) {
                boards.add(Integer.toString(board + 1));
            }
        }
        if (boards.isEmpty()) {
            return "";
        }
        if (advice.boards().size() == 1) {
            return "  could be the answer";
        }
        for (int board : advice.sheet().unsolved()) {
            if (advice.boards().get(board).isOneWord()
                    && advice.boards().get(board).chanceOf(guess.word()) > 0) {
                return "  solves board " + (board + 1);
            }
        }
        if (boards.size() == advice.boards().size()) {
            return "  could solve any board";
        }
        return "  could solve board " + Text.listed(boards, "or");
    }

    private static String risk(Suggestion guess) {
        if (guess.risk() < LEAST_RISK_SHOWN) {
            return "";
        }
        return "  (loses " + Text.percent(guess.risk()) + " of games)";
    }

    /** A spelling such as cœur is shorter than the word is played. */
    private String column(String word) {
        return Text.padRight(spelling.of(word), word.length());
    }
}

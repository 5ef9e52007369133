package terminalwordle.play;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import terminalwordle.store.Entry;
import terminalwordle.wordle.Board;
import terminalwordle.wordle.Rules;
import terminalwordle.wordle.Wordle;
import terminalwordle.words.FrozenLists;
import terminalwordle.words.Letters;
import terminalwordle.words.Lists;
import terminalwordle.words.Problem;
import terminalwordle.words.Range;

/** One game of Wordle, with where it came from and the hints taken. */
public record Puzzle(Ticket ticket, Origin origin, long number, Wordle wordle, int hints, Request sequel)
        implements WordleGame {
    static final String KIND = "wordle";

    private static final String GIVE_UP = ":giveup";
    private static final String HINT = ":hint";

    public enum Origin {
        NUMBERED,
        /** A daily, in a sitting that began on its own date. */
        DAILY,
        ARCHIVE,
        ABSURD,
        GIVEN,
        CHALLENGE;

        public boolean daily() {
            return this == DAILY || this == ARCHIVE;
        }
    }

    /** Puzzle N of a list. Several boards take consecutive lines, so puzzles that follow each other share no word. */
    static Wordle numbered(Rules rules, List<String> answers, long number) {
        if (answers.size() < rules.boards()) {
            throw Problem.failure(rules.boards() + " boards need " + rules.boards()
                    + " different answers, and the list has " + answers.size());
        }
        List<String> picked = new ArrayList<>();
        for (int board = 0; board < rules.boards(); board++) {
            picked.add(FrozenLists.pick(answers, number % answers.size() * rules.boards() + board));
        }
        return Wordle.start(rules, picked);
    }

    /** How many puzzles a list gives before a word comes again. */
    static int count(Rules rules, List<String> answers) {
        return Math.max(1, answers.size() / rules.boards());
    }

    static String slot(Rules rules) {
        return Variant.slug(KIND, rules);
    }

    /** A daily's id is its slot, so that it counts once whichever window plays it. */
    @Override
    public String slot() {
        return origin.daily() ? ticket.id() : slot(rules());
    }

    @Override
    public Puzzle puzzle() {
        return this;
    }

    @Override
    public Puzzle with(Puzzle played) {
        return played;
    }

    Puzzle withWordle(Wordle changed) {
        return new Puzzle(ticket, origin, number, changed, hints, sequel);
    }

    Puzzle withOrigin(Origin sitting) {
        return new Puzzle(ticket, sitting, number, wordle, hints, sequel);
    }

    public Rules rules() {
        return wordle.rules();
    }

    /** Why a lower-case entry cannot be played, in the words that the player sees. */
    public Optional<String> refusal(String entry, Lexicon lexicon) {
        return wordle.refusal(entry, lexicon::isGuess).map(refusal -> WordleWording.refusal(refusal, rules()));
    }

    public Puzzle guess(String word) {
        return withWordle(wordle.guess(word));
    }

    public Puzzle withHint() {
        return new Puzzle(ticket, origin, number, wordle, hints + 1, sequel);
    }

    @Override
    public boolean over() {
        return wordle.over();
    }

    @Override
    public boolean begun() {
        return !wordle.guesses().isEmpty() || hints > 0;
    }

    /** {@code 1898}, {@code Daily 358}, or what stands in for a number. */
    public String label() {
        return switch (origin) {
            case NUMBERED -> Long.toString(number);
            case DAILY, ARCHIVE -> "Daily " + number;
            case ABSURD -> "Absurd";
            case GIVEN -> "Practice";
            case CHALLENGE -> "Challenge";
        };
    }

    @Override
    public Entry entry() {
        String facts = Variant.facts(rules()) + " origin=" + Letters.lower(origin.name()) + " number=" + number
                + (rules().absurd() ? "" : " answers=" + answers()) + (ticket.practice() ? " practice=yes" : "");
        Entry.Result result = Entry.Result.of(over(), wordle.won());
        String date = origin.daily() ? Dailies.date(number).toString() : "";
        return new Entry(
                ticket.id(),
                KIND,
                date,
                facts,
                moves(),
                result,
                wordle.guesses().size());
    }

    String answers() {
        StringJoiner answers = new StringJoiner(",");
        for (Board board : wordle.boards()) {
            answers.add(board.answer());
        }
        return answers.toString();
    }

    String moves() {
        List<String> moves = new ArrayList<>(Collections.nCopies(hints, HINT));
        moves.addAll(wordle.guesses());
        return String.join(" ", wordle.givenUp() ? Lists.plus(moves, GIVE_UP) : moves);
    }

    Puzzle replay(String move) {
        return switch (move) {
            case HINT -> withHint();
            case GIVE_UP -> withWordle(wordle.giveUp());
            default -> guess(move);
        };
    }

    public static Puzzle restore(Entry entry) {
        Rules rules = Variant.from(entry);

        Puzzle puzzle = new Puzzle(
                new Ticket(entry.id(), !entry.fact("practice").isEmpty()),
                Origin.valueOf(Letters.upper(entry.fact("origin"))),
                Range.SEEDS.parse("number", entry.fact("number")),
                Variant.start(rules, entry.fact("answers")),
                0,
                Request.classic(rules));
        for (String move : entry.moveList()) {
            puzzle = puzzle.replay(move);
        }
        return puzzle;
    }

    @Override
    public List<Entry> results() {
        return over() ? List.of(entry()) : List.of();
    }
}

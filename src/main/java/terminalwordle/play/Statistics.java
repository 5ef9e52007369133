package terminalwordle.play;

import java.time.LocalDate;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import terminalwordle.store.Entry;
import terminalwordle.store.Store;
import terminalwordle.wordle.Rules;
import terminalwordle.words.Letters;
import terminalwordle.words.Problem;
import terminalwordle.words.Text;

/** The player's record, counted. It is computed from the record each time, and never stored. */
public final class Statistics {
    private static final String STANDARD = "";

    private final LocalDate today;
    private final SortedMap<String, Tally> wordles = new TreeMap<>();
    private final SortedMap<String, Tally> dailies = new TreeMap<>();
    private final Map<String, SortedMap<Long, Boolean>> dailiesOnTime = new HashMap<>();
    private final Map<Long, Entry> archive = new HashMap<>();
    private final Tally matches = new Tally(0);
    private final Tally hangman = new Tally(0);
    private final Tally scrabble = new Tally(0);
    private Optional<Entry> lastWordle = Optional.empty();

    private Statistics(LocalDate today) {
        this.today = today;
    }

    public static Statistics of(Store store, LocalDate today) {
        Statistics statistics = new Statistics(today);
        store.forEachRecorded(entry -> {
            try {
                statistics.add(entry);
            } catch (IllegalArgumentException | Problem e) {
                store.notices().add("Skipped a recorded game that makes no sense: " + Text.quoted(entry.id()) + ".");
            }
        });
        statistics.dailies.forEach((variant, tally) -> tally.countStreaksByDay(
                statistics.dailiesOnTime.getOrDefault(variant, new TreeMap<>()), Dailies.number(today)));
        return statistics;
    }

    private void add(Entry entry) {
        switch (entry.kind()) {
            case Puzzle.KIND -> addWordle(entry);
            case Match.KIND -> matches.add(entry);
            case HangmanGame.KIND -> hangman.add(entry);
            case ScrabbleGame.KIND -> scrabble.add(entry);
            default -> throw new IllegalArgumentException(entry.kind());
        }
    }

    private void addWordle(Entry entry) {
        Rules rules = Variant.from(entry);
        Puzzle.Origin origin = Puzzle.Origin.valueOf(Letters.upper(entry.fact("origin")));
        long number = Long.parseLong(entry.fact("number"));
        if (entry.score() > entry.moves().length()) {
            throw new IllegalArgumentException("more tries than guesses");
        }
        lastWordle = entry.score() > 0 ? Optional.of(entry) : lastWordle;
        if (!entry.fact("practice").isEmpty()) {
            return;
        }
        String variant = Variant.name(rules);
        wordles.computeIfAbsent(variant, name -> emptyTally(rules)).addWordle(entry);
        if (origin.daily()) {
            dailies.computeIfAbsent(variant, name -> emptyTally(rules)).addWordle(entry);
        }
        if (origin.daily() && variant.equals(STANDARD)) {
            archive.put(number, entry);
        }
        if (origin == Puzzle.Origin.DAILY) {
            dailiesOnTime.computeIfAbsent(variant, name -> new TreeMap<>()).put(number, entry.won());
        }
    }

    private static Tally emptyTally(Rules rules) {
        return new Tally(rules.absurd() ? Rules.STANDARD.tries() : rules.tries());
    }

    /** Every game under these rules, dailies and the games of matches included. */
    public Tally wordle(Rules rules) {
        return wordles.getOrDefault(Variant.name(rules), emptyTally(rules));
    }

    public Tally daily(Rules rules) {
        return dailies.getOrDefault(Variant.name(rules), emptyTally(rules));
    }

    /** The tally that a puzzle belongs with. */
    public Tally around(Puzzle puzzle) {
        return puzzle.origin().daily() ? daily(puzzle.rules()) : wordle(puzzle.rules());
    }

    /** The variants that have been played, by name. */
    public Map<String, Tally> variants() {
        Map<String, Tally> variants = new LinkedHashMap<>(wordles);
        dailies.forEach((name, tally) -> variants.put(name.equals(STANDARD) ? name : "daily, " + name, tally));
        variants.remove(STANDARD);
        return variants;
    }

    public Tally matches() {
        return matches;
    }

    public Tally hangman() {
        return hangman;
    }

    public Tally scrabble() {
        return scrabble;
    }

    public LocalDate today() {
        return today;
    }

    /** How a standard daily went: {@code 4/6}, {@code X/6}, or nothing if it is not finished. */
    public String dailyResult(long number) {
        Entry entry = archive.get(number);
        return entry == null ? "" : (entry.won() ? entry.score() : "X") + "/" + Rules.STANDARD.tries();
    }

    /** The last finished Wordle in which a guess was made, practice included. */
    public Optional<Puzzle> lastPuzzle() {
        return lastWordle.flatMap(Keeper::restore).map(Puzzle.class::cast);
    }
}

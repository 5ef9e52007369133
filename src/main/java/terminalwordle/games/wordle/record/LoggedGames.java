package terminalwordle.games.wordle.record;

import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import terminalwordle.base.Problem;
import terminalwordle.base.Range;
import terminalwordle.engine.statistics.Tally;
import terminalwordle.games.wordle.puzzle.Dailies;
import terminalwordle.games.wordle.puzzle.Puzzle;
import terminalwordle.games.wordle.puzzle.PuzzleCodec;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.store.Entry;
import terminalwordle.store.Facts;
import terminalwordle.words.Language;

/**
 * The games that were played elsewhere, of which there is one for each date and language. The record is only ever added
 * to, so logging a day again, or removing it, adds an entry with a higher revision. The highest counts, wherever it stands
 * in the record and whichever machine wrote it.
 */
public final class LoggedGames {
    private static final String REVISION = "revision";

    /** A game of an earlier day counts as played at this hour, which orders it among the player's other games. */
    private static final int NOON = 12;

    /** The entry that counts for each language and date. The keys of one language sort by date. */
    private final SortedMap<String, Entry> latest = new TreeMap<>();

    private static String key(Language language, String date) {
        return language.code() + "-" + date;
    }

    private static String key(Entry entry) {
        return key(entry.language(), entry.date());
    }

    private static long revision(Entry entry) {
        return entry.number(REVISION, Range.SEEDS);
    }

    /** An entry without moves takes its day's game out. */
    static boolean isRemoval(Entry entry) {
        return entry.moves().isEmpty();
    }

    /** Throws a {@link Problem} if the entry makes no sense. */
    void add(Entry entry) {
        Dailies.parse(entry.date());
        Entry.require(isRemoval(entry)
                || entry.score() == new PastGame(entry).guesses().size());
        long revision = revision(entry);
        Entry known = latest.get(key(entry));
        if (known == null || revision(known) < revision) {
            latest.put(key(entry), entry);
        }
    }

    boolean isLatestRemoval(Entry entry) {
        return isRemoval(entry) && entry.equals(latest.get(key(entry)));
    }

    boolean counts(Entry entry) {
        return !isRemoval(entry) && entry.equals(latest.get(key(entry)));
    }

    /** Returns the games that count, with those of each language in the order of their dates. */
    List<Entry> games() {
        return latest.values().stream().filter(entry -> !isRemoval(entry)).toList();
    }

    public Optional<Entry> on(LocalDate date, Language language) {
        Optional<Entry> entry = Optional.ofNullable(latest.get(key(language, date.toString())));
        return entry.filter(found -> !isRemoval(found));
    }

    /** Returns the entry that logs a finished game, or nothing if just that game is logged already. */
    public Optional<Entry> entryFor(Puzzle puzzle, LocalDate date, ZonedDateTime now) {
        Entry game = PuzzleCodec.entry(puzzle);
        Language language = puzzle.rules().language();
        Optional<Entry> known = on(date, language);
        if (known.isPresent()
                && known.get().moves().equals(game.moves())
                && known.get().facts().text().startsWith(game.facts().text() + " ")) {
            return Optional.empty();
        }
        return Optional.of(revised(game, date, language, now));
    }

    public Entry removal(LocalDate date, Language language, ZonedDateTime now) {
        Entry nothing = new Entry("", "", "", Facts.none().withLanguage(language), "", Entry.Result.LOST, 0);
        return revised(nothing, date, language, now);
    }

    /** The revision is the time in milliseconds, so that the later of two machines wins, but it rises even if the clock does not. */
    private Entry revised(Entry game, LocalDate date, Language language, ZonedDateTime now) {
        String key = key(language, date.toString());
        long revision = Math.max(0, now.toInstant().toEpochMilli());
        Entry known = latest.get(key);
        if (known != null) {
            revision = Math.max(revision, revision(known) + 1);
        }
        String id = EntryKinds.ELSEWHERE + "-" + key + "-" + revision;
        Facts facts = game.facts().with(REVISION, revision);
        Entry entry =
                new Entry(id, EntryKinds.ELSEWHERE, date.toString(), facts, game.moves(), game.result(), game.score());
        if (date.equals(now.toLocalDate())) {
            return entry.endedAt(now);
        }
        return entry.endedAt(date.atTime(NOON, 0).atZone(now.getZone()));
    }

    /** Returns the languages in which a game counts, by their names. */
    SortedMap<String, Language> languages() {
        SortedMap<String, Language> languages = new TreeMap<>();
        for (Entry game : games()) {
            languages.put(game.language().name(), game.language());
        }
        return languages;
    }

    /** The streak of a balance runs on in these games, but its other figures stay with the dailies. */
    Tally tally(Language language, Optional<Entry> balance, LocalDate today) {
        Tally tally = new Tally(Rules.STANDARD.tries());
        SortedMap<Long, Boolean> wonByDay = new TreeMap<>();
        for (Entry game : games()) {
            if (game.language().code().equals(language.code())) {
                tally.addWithTries(game);
                wonByDay.put(Dailies.number(Dailies.parse(game.date())), game.won());
            }
        }
        if (balance.isPresent() && language.english() && tally.played() > 0) {
            ImportedFigures imported = ImportedFigures.restore(balance.get());
            tally.addBalance(0, List.of(), 0, imported.longest());
            imported.streakDays(balance.get()).forEach(day -> wonByDay.putIfAbsent(day, true));
        }
        tally.countStreaksByDay(wonByDay, Dailies.number(today));
        return tally;
    }
}

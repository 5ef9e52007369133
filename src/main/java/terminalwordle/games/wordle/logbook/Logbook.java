package terminalwordle.games.wordle.logbook;

import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import terminalwordle.base.Text;
import terminalwordle.engine.statistics.PlayerRecord;
import terminalwordle.games.wordle.record.WordleScoreboard;
import terminalwordle.games.wordle.record.log.LoggedGames;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.messages.Problem;
import terminalwordle.store.format.Entry;
import terminalwordle.words.Language;

/** Writes games that were played elsewhere into the record. Every front end logs through it. */
public final class Logbook {
    private static final int MOST_DATES_NAMED = 3;

    /** This leaves room for somebody who plays the Times' whole archive and logs it under one date. */
    private static final int MOST_GAMES_A_DAY = 5000;

    private final PlayerRecord record;
    private final LoggedGames logged;
    private final ZonedDateTime now;

    /** What logging a game comes to. */
    private enum Effect {
        NONE,
        FIRST_OF_ITS_DAY,
        BESIDE_ANOTHER,
        CORRECTION
    }

    public Logbook(PlayerRecord record, ZonedDateTime now) {
        this.record = record;
        this.now = now;
        logged = WordleScoreboard.of(record).logged();
    }

    /** Logs one game, and returns what to say of that. */
    public Message log(LoggedGame game) {
        List<Entry> earlier = logged.on(game.date(), game.language());
        List<Entry> entries = new ArrayList<>();
        Effect effect = enter(game, entries);
        record.add(entries);
        DayWording wording = new DayWording(game.date(), game.language());
        return switch (effect) {
            case NONE -> wording.loggedAlready();
            case FIRST_OF_ITS_DAY -> wording.logged();
            case BESIDE_ANOTHER -> wording.loggedBeside(earlier.get(0));
            case CORRECTION ->
                wording.corrected(withAnswer(game.answer(), earlier).orElseThrow());
        };
    }

    /** Adds a game's entry to those that are to be written. The games that follow it see it as logged. */
    private Effect enter(LoggedGame game, List<Entry> entries) {
        List<Entry> earlier = logged.on(game.date(), game.language());
        Optional<Entry> entry = logged.entryFor(game.puzzle(), game.date(), now);
        if (entry.isEmpty()) {
            return Effect.NONE;
        }
        entries.add(entry.get());
        logged.add(entry.get());
        if (earlier.isEmpty()) {
            return Effect.FIRST_OF_ITS_DAY;
        }
        if (withAnswer(game.answer(), earlier).isPresent()) {
            return Effect.CORRECTION;
        }
        if (earlier.size() >= MOST_GAMES_A_DAY) {
            throw Problem.failure(LogbookSays.DAY_IS_FULL.with(As.date(game.date()), As.count(MOST_GAMES_A_DAY)));
        }
        return Effect.BESIDE_ANOTHER;
    }

    /** Logs all of some games in one language, or none, and says what came of it. */
    public Message logAll(List<LoggedGame> games) {
        List<LoggedGame> distinct = withoutCorrectedOnes(games);
        List<Entry> entries = new ArrayList<>();
        Map<Effect, List<LocalDate>> dates = new EnumMap<>(Effect.class);
        for (LoggedGame game : distinct) {
            Effect effect = enter(game, entries);
            dates.computeIfAbsent(effect, unused -> new ArrayList<>()).add(game.date());
        }
        record.add(entries);

        List<Message> sentences = new ArrayList<>();
        sentences.add(howMany(entries.size(), games.get(0).language()));
        long lost = entries.stream().filter(entry -> !entry.won()).count();
        if (!entries.isEmpty()) {
            sentences.add(LogbookSays.WON_AND_LOST.with(As.count(entries.size() - lost), As.count(lost)));
        }
        List<LocalDate> corrections = dates.getOrDefault(Effect.CORRECTION, List.of());
        if (!corrections.isEmpty()) {
            sentences.add(LogbookSays.SOME_ARE_CORRECTIONS.with(As.count(corrections.size()), firstFew(corrections)));
        }
        List<LocalDate> shared = dates.getOrDefault(Effect.BESIDE_ANOTHER, List.of());
        if (!shared.isEmpty()) {
            sentences.add(LogbookSays.SOME_SHARE_A_DATE.with(As.count(shared.size()), firstFew(shared)));
        }
        int unchanged = distinct.size() - entries.size();
        if (unchanged > 0) {
            sentences.add(LogbookSays.SOME_WERE_LOGGED.with(As.count(unchanged)));
        }
        int repeated = games.size() - distinct.size();
        if (repeated > 0) {
            sentences.add(LogbookSays.SOME_GAVE_WAY.with(As.count(repeated)));
        }
        return As.spaced(sentences);
    }

    private static Message howMany(int games, Language language) {
        if (language.english()) {
            return LogbookSays.LOGGED_MANY.with(As.count(games));
        }
        return LogbookSays.LOGGED_MANY_IN_A_LANGUAGE.with(As.count(games), language.title());
    }

    private static Message firstFew(List<LocalDate> dates) {
        return As.firstFew(dates.stream().distinct().map(As::date).toList(), MOST_DATES_NAMED);
    }

    /** Of two games with one date and answer, the later is a correction. The rest keep their order within a date. */
    private static List<LoggedGame> withoutCorrectedOnes(List<LoggedGame> games) {
        Map<String, LoggedGame> byDateAndAnswer = new LinkedHashMap<>();
        games.forEach(game -> byDateAndAnswer.put(game.date() + " " + game.answer(), game));
        List<LoggedGame> distinct = new ArrayList<>(byDateAndAnswer.values());
        distinct.sort(Comparator.comparing(LoggedGame::date));
        return distinct;
    }

    /** Takes a game out, and returns a sentence that says so. The answer is needed only where the date has several. */
    public Message remove(LocalDate date, Language language, Optional<String> answer) {
        List<Entry> games = logged.on(date, language);
        if (games.isEmpty()) {
            throw Problem.failure(LogbookSays.NOTHING_TO_REMOVE.with(language.title(), As.date(date)));
        }
        DayWording wording = new DayWording(date, language);
        if (answer.isEmpty() && games.size() > 1) {
            throw Problem.usage(wording.whichToRemove(games));
        }
        Entry game = games.get(0);
        if (answer.isPresent()) {
            game = withAnswer(language.alphabet().fold(Text.strip(answer.get())), games)
                    .orElseThrow(() -> Problem.failure(wording.noGameOf(answer.get(), games)));
        }
        record.add(List.of(logged.removal(game, now)));
        return wording.removed(game);
    }

    private static Optional<Entry> withAnswer(String answer, List<Entry> games) {
        return games.stream()
                .filter(game -> game.fact("answers").equals(answer))
                .findFirst();
    }
}

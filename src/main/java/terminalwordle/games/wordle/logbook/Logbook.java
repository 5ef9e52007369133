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
import java.util.StringJoiner;
import terminalwordle.base.Text;
import terminalwordle.bridge.Raw;
import terminalwordle.engine.statistics.PlayerRecord;
import terminalwordle.games.wordle.puzzle.PastGame;
import terminalwordle.games.wordle.record.WordleScoreboard;
import terminalwordle.games.wordle.record.log.LoggedGames;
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
    public String log(LoggedGame game) {
        List<Entry> earlier = logged.on(game.date(), game.language());
        List<Entry> entries = new ArrayList<>();
        Effect effect = enter(game, entries);
        record.add(entries);
        String day = game.date() + LoggedGames.inLanguage(game.language());
        return switch (effect) {
            case NONE -> "This game was logged for " + day + " already.";
            case FIRST_OF_ITS_DAY -> "Logged for " + day + ".";
            case BESIDE_ANOTHER ->
                "Logged for " + day + ", beside your game of " + answerOf(earlier.get(0))
                        + ", which decides the streak. If that one was a slip: " + removing(earlier.get(0));
            case CORRECTION -> {
                Entry corrected = withAnswer(game.answer(), earlier).orElseThrow();
                String guesses = String.join(" ", new PastGame(corrected).guesses());
                yield "Logged for " + day + " as a correction; your guesses were " + Text.quoted(guesses) + ".";
            }
        };
    }

    private static String removing(Entry game) {
        String command = "wordle log --remove --date " + game.date() + " --word " + game.fact("answers");
        if (game.language().english()) {
            return command;
        }
        return command + " --language " + game.language().code();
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
            throw Problem.failure(
                    Raw.of("nothing was logged: " + game.date() + " can have at most " + MOST_GAMES_A_DAY + " games"));
        }
        return Effect.BESIDE_ANOTHER;
    }

    /** Logs all of some games in one language, or none, and says what came of it. */
    public String logAll(List<LoggedGame> games) {
        List<LoggedGame> distinct = withoutCorrectedOnes(games);
        List<Entry> entries = new ArrayList<>();
        Map<Effect, List<String>> dates = new EnumMap<>(Effect.class);
        for (LoggedGame game : distinct) {
            Effect effect = enter(game, entries);
            dates.computeIfAbsent(effect, unused -> new ArrayList<>())
                    .add(game.date().toString());
        }
        record.add(entries);

        StringJoiner sentences = new StringJoiner(" ");
        sentences.add("Logged " + Text.count(entries.size(), "game")
                + LoggedGames.inLanguage(games.get(0).language()) + ".");
        long lost = entries.stream().filter(entry -> !entry.won()).count();
        if (!entries.isEmpty()) {
            sentences.add("Won " + (entries.size() - lost) + ", lost " + lost + ".");
        }
        List<String> corrections = dates.getOrDefault(Effect.CORRECTION, List.of());
        if (!corrections.isEmpty()) {
            sentences.add(Text.count(corrections.size(), "is a correction", "are corrections") + ": "
                    + firstFew(corrections) + ".");
        }
        List<String> shared = dates.getOrDefault(Effect.BESIDE_ANOTHER, List.of());
        if (!shared.isEmpty()) {
            sentences.add(Text.count(shared.size(), "stands", "stand")
                    + " beside an earlier game of the same date, which decides the streak: " + firstFew(shared) + ".");
        }
        int unchanged = distinct.size() - entries.size();
        if (unchanged > 0) {
            sentences.add(Text.count(unchanged, "game was", "games were") + " logged already.");
        }
        int repeated = games.size() - distinct.size();
        if (repeated > 0) {
            sentences.add(Text.count(repeated, "line") + " gave way to a later line with the same date and answer.");
        }
        return sentences.toString();
    }

    private static String firstFew(List<String> dates) {
        return Text.firstFew(dates.stream().distinct().toList(), MOST_DATES_NAMED);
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
    public String remove(LocalDate date, Language language, Optional<String> answer) {
        List<Entry> games = logged.on(date, language);
        if (games.isEmpty()) {
            throw Problem.failure(Raw.of("no game in " + language.name() + " is logged for " + date));
        }
        String answers = Text.listed(games.stream().map(Logbook::answerOf).toList(), "and");
        String day = date + LoggedGames.inLanguage(language);
        if (answer.isEmpty() && games.size() > 1) {
            throw Problem.usage(Raw.of(day + " has the games of " + answers + "; name the one to remove with --word"));
        }
        Entry game = games.get(0);
        if (answer.isPresent()) {
            game = withAnswer(language.alphabet().fold(Text.strip(answer.get())), games)
                    .orElseThrow(() -> Problem.failure(
                            Raw.of(day + " has no game of " + Text.quoted(answer.get()) + ", only of " + answers)));
        }
        record.add(List.of(logged.removal(game, now)));
        return "Removed your game of " + answerOf(game) + " on " + day + ".";
    }

    private static Optional<Entry> withAnswer(String answer, List<Entry> games) {
        return games.stream()
                .filter(game -> game.fact("answers").equals(answer))
                .findFirst();
    }

    private static String answerOf(Entry game) {
        return Text.quoted(game.language().spelled(game.fact("answers")));
    }
}

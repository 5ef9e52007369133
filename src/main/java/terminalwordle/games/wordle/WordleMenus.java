package terminalwordle.games.wordle;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import terminalwordle.bridge.Raw;
import terminalwordle.engine.session.Session;
import terminalwordle.frontend.Choice;
import terminalwordle.frontend.LineCommand;
import terminalwordle.frontend.MenuEntry;
import terminalwordle.frontend.Question;
import terminalwordle.frontend.Request;
import terminalwordle.games.wordle.assist.AssistRequest;
import terminalwordle.games.wordle.drill.DrillRequest;
import terminalwordle.games.wordle.game.LastGame;
import terminalwordle.games.wordle.lesson.SavedLessons;
import terminalwordle.games.wordle.logbook.Copying;
import terminalwordle.games.wordle.logbook.History;
import terminalwordle.games.wordle.logbook.LogRequest;
import terminalwordle.games.wordle.match.Match;
import terminalwordle.games.wordle.match.MatchRequest;
import terminalwordle.games.wordle.puzzle.Dailies;
import terminalwordle.games.wordle.puzzle.PastGame;
import terminalwordle.games.wordle.record.WordleScoreboard;
import terminalwordle.games.wordle.rules.Difficulty;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.games.wordle.single.ClassicRequest;
import terminalwordle.games.wordle.single.DailyRequest;
import terminalwordle.messages.Message;
import terminalwordle.settings.LanguageSetting;
import terminalwordle.words.FrozenLists;

/** What Wordle adds to the menus and to line mode's commands. The ways to a rival are in {@link RaceMenus}. */
final class WordleMenus {
    private WordleMenus() {}

    static List<MenuEntry> games() {
        return List.of(
                MenuEntry.game(
                        "wordle",
                        Raw.of("Wordle"),
                        Raw.of("six tries, five letters"),
                        ClassicRequest.of(Rules.STANDARD)),
                MenuEntry.game("match", Raw.of("Match by wins"), Raw.of("win enough games"), match(Match.Scoring.WINS)),
                MenuEntry.game(
                        "points",
                        Raw.of("Match by points"),
                        Raw.of("fewer tries score more"),
                        match(Match.Scoring.POINTS)),
                MenuEntry.of(Raw.of("Your lessons"), Raw.of("those that are unfinished"), SavedLessons.menu()));
    }

    private static Request match(Match.Scoring scoring) {
        return new MatchRequest(Rules.STANDARD, OptionalLong.empty(), scoring, OptionalInt.empty());
    }

    static List<MenuEntry> variants() {
        List<MenuEntry> entries = new ArrayList<>();
        for (int length = (int) FrozenLists.LENGTHS.min(); length <= FrozenLists.LENGTHS.max(); length++) {
            if (length != Rules.STANDARD.length()) {
                entries.add(otherLength(length));
            }
        }
        for (int boards : Rules.BOARDS) {
            if (boards != Rules.STANDARD.boards()) {
                entries.add(severalBoards(boards));
            }
        }
        entries.add(MenuEntry.game(
                "absurd", Raw.of("Absurd"), Raw.of("the word dodges you"), ClassicRequest.of(Rules.ABSURD)));
        entries.add(ownTries());
        return entries;
    }

    private static MenuEntry otherLength(int length) {
        Rules rules = Rules.STANDARD.withLength(length);
        return MenuEntry.game(length + "-letters", Raw.of(length + " letters"), Message.NONE, ClassicRequest.of(rules));
    }

    private static MenuEntry severalBoards(int boards) {
        Rules rules = new Rules(Rules.STANDARD.length(), Rules.usualTries(boards), boards, Difficulty.NORMAL);
        String note = boards + " words, " + rules.tries() + " tries";
        return MenuEntry.game(boards + "-boards", Raw.of(boards + " boards"), Raw.of(note), ClassicRequest.of(rules));
    }

    private static MenuEntry ownTries() {
        Question howMany = Question.number(
                Raw.of("How many tries?"),
                Raw.of("the number of tries"),
                Rules.TRIES,
                Rules.STANDARD.tries(),
                WordleMenus::withTries);
        String note = "from " + Rules.TRIES.min() + " to " + Rules.TRIES.max();
        return MenuEntry.game("tries", Raw.of("Your own tries"), Raw.of(note), session -> howMany);
    }

    private static Request withTries(int tries) {
        return ClassicRequest.of(new Rules(Rules.STANDARD.length(), tries, Rules.STANDARD.boards(), Difficulty.NORMAL));
    }

    static List<MenuEntry> coach() {
        return List.of(
                MenuEntry.game(
                        "assist",
                        Raw.of("Assistant"),
                        Raw.of("for a Wordle played elsewhere"),
                        new AssistRequest(Rules.STANDARD)),
                MenuEntry.game("drill", Raw.of("Drill"), Raw.of("practise where you lost most"), new DrillRequest()),
                MenuEntry.of(
                        Raw.of("Log a game"), Raw.of("one that you played elsewhere"), new Choice.Open(Copying::open)),
                MenuEntry.of(Raw.of("History"), Raw.of("your games, and their reviews"), History.page()));
    }

    static List<MenuEntry> dailies() {
        Choice archive = new Choice.WorkOut(WordleMenus::archive);
        return List.of(
                MenuEntry.of(Raw.of("Daily puzzle"), Message.NONE, daily(Optional.empty()))
                        .on('d'),
                MenuEntry.of(Raw.of("Daily archive"), Message.NONE, archive).on('a'));
    }

    private static Choice daily(Optional<LocalDate> date) {
        return new Choice.Open(new DailyRequest(Rules.STANDARD, date));
    }

    /** Lists every daily so far with its result, the latest first. */
    private static Choice archive(Session session) {
        Rules rules = Rules.STANDARD.in(session.settings().get(LanguageSetting.LANGUAGE));
        WordleScoreboard record = WordleScoreboard.of(session.record());
        long latest = Math.max(0, Dailies.number(session.now().toLocalDate()));
        List<MenuEntry> entries = new ArrayList<>();
        for (long number = latest; number >= 0; number--) {
            LocalDate date = Dailies.date(number);
            String label = date + "  Daily " + number;
            entries.add(MenuEntry.of(
                    Raw.of(label),
                    Raw.of(record.dailyOf(rules, number)
                            .map(entry -> new PastGame(entry).score())
                            .orElse("")),
                    daily(Optional.of(date))));
        }
        return Choice.Submenu.of(Raw.of("Daily archive"), entries);
    }

    static List<LineCommand> lineCommands() {
        String dailyHelp = "today's puzzle; :daily 2026-03-29 opens the archive";
        return List.of(
                new LineCommand(
                        ":review",
                        Raw.of("the coach's review of your last Wordle"),
                        LineCommand.Purpose.LOOKS_BACK,
                        LastGame::reviewInLines),
                new LineCommand(
                        ":share",
                        Raw.of("your last Wordle, to paste into a chat"),
                        LineCommand.Purpose.LOOKS_BACK,
                        arguments -> LastGame.SHARE),
                RaceMenus.lineCommand(),
                new LineCommand(
                        ":lessons",
                        Raw.of("your unfinished lessons; :lessons 1 continues one"),
                        LineCommand.Purpose.USES_THE_RECORD,
                        SavedLessons::ofCommand),
                new LineCommand(
                        ":history",
                        Raw.of("your finished Wordles; :history 1 reviews the newest"),
                        LineCommand.Purpose.USES_THE_RECORD,
                        History::ofCommand),
                new LineCommand(
                        ":log",
                        Raw.of("record a Wordle played elsewhere, like :log crane moist argue"),
                        LineCommand.Purpose.USES_THE_RECORD,
                        WordleMenus::logCommand),
                new LineCommand(
                        ":daily", Raw.of(dailyHelp), LineCommand.Purpose.STARTS_A_GAME, WordleMenus::dailyCommand));
    }

    private static Choice dailyCommand(List<String> arguments) {
        if (arguments.isEmpty()) {
            return daily(Optional.empty());
        }
        return daily(Optional.of(Dailies.parse(arguments.get(0))));
    }

    private static Choice logCommand(List<String> arguments) {
        return LogRequest.ofCommand(String.join(" ", arguments));
    }
}

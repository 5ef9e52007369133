package terminalwordle.games.wordle.play;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import terminalwordle.base.Lists;
import terminalwordle.base.Problem;
import terminalwordle.base.Report;
import terminalwordle.engine.Choice;
import terminalwordle.engine.Job;
import terminalwordle.engine.JobResult;
import terminalwordle.engine.LineCommand;
import terminalwordle.engine.MenuEntry;
import terminalwordle.engine.Question;
import terminalwordle.engine.Request;
import terminalwordle.engine.Session;
import terminalwordle.games.wordle.coach.GuessReport;
import terminalwordle.games.wordle.coach.Review;
import terminalwordle.games.wordle.coach.ReviewReport;
import terminalwordle.games.wordle.race.RaceMenus;
import terminalwordle.games.wordle.rules.Difficulty;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.store.LanguageSetting;

/** What Wordle adds to the menus and to line mode's commands. */
public final class WordleMenus {
    public static final Choice REVIEW = new Choice.Show(new Job("review", WordleMenus::review));
    public static final Choice SHARE = new Choice.Show(new Job("share", WordleMenus::share));

    private WordleMenus() {}

    public static List<MenuEntry> games() {
        return List.of(
                MenuEntry.game("wordle", "Wordle", "six tries, five letters", WordleRequest.classic(Rules.STANDARD)),
                MenuEntry.game("match", "Match by wins", "win enough games", match(Match.Scoring.WINS)),
                MenuEntry.game("points", "Match by points", "fewer tries score more", match(Match.Scoring.POINTS)));
    }

    private static Request match(Match.Scoring scoring) {
        return new WordleRequest.ForMatch(Rules.STANDARD, OptionalLong.empty(), scoring, OptionalInt.empty());
    }

    public static List<MenuEntry> variants() {
        List<MenuEntry> entries = new ArrayList<>();
        for (int length : new int[] {4, 6, 7, 8}) {
            entries.add(variant(length + "-letters", length + " letters", "", Rules.STANDARD.withLength(length)));
        }
        for (int boards : new int[] {2, 4}) {
            Rules rules = new Rules(5, Rules.usualTries(boards), boards, Difficulty.NORMAL);
            String note = boards + " words, " + rules.tries() + " tries";
            entries.add(variant(boards + "-boards", boards + " boards", note, rules));
        }
        Question howMany =
                Question.number("How many tries?", "the number of tries", Rules.TRIES, 6, WordleMenus::withTries);

        entries.add(variant("absurd", "Absurd", "the word dodges you", Rules.ABSURD));
        entries.add(MenuEntry.game("tries", "Your own tries", "from 1 to 20", (factory, settings) -> howMany));

        return entries;
    }

    private static MenuEntry variant(String name, String label, String note, Rules rules) {
        return MenuEntry.game(name, label, note, WordleRequest.classic(rules));
    }

    private static Request withTries(int tries) {
        return WordleRequest.classic(new Rules(5, tries, 1, Difficulty.NORMAL));
    }

    public static List<MenuEntry> dailies() {
        Choice archive = new Choice.Show(new Job("archive", WordleMenus::archive));
        return List.of(
                MenuEntry.of("Daily puzzle", "", daily(Optional.empty())).on('d'),
                MenuEntry.of("Daily archive", "", archive).on('a'));
    }

    private static Choice daily(Optional<LocalDate> date) {
        return new Choice.Open(new WordleRequest.Daily(Rules.STANDARD, date), false);
    }

    private static JobResult archive(Session session) {
        Rules rules = Rules.STANDARD.in(session.settings().get(LanguageSetting.LANGUAGE));
        WordleScoreboard record = WordleScoreboard.of(session);
        List<MenuEntry> entries = new ArrayList<>();
        for (long number = Math.max(0, Dailies.number(session.now().toLocalDate())); number >= 0; number--) {
            LocalDate date = Dailies.date(number);
            entries.add(MenuEntry.of(
                    date + "  Daily " + number, record.dailyResult(rules, number), daily(Optional.of(date))));
        }
        return Choice.Submenu.of("Daily archive", entries);
    }

    static List<MenuEntry> tools(WordleGame game) {
        String note = game.puzzle().over() ? "" : "your last game";
        List<MenuEntry> tools = !game.coached()
                ? List.of()
                : List.of(
                        MenuEntry.of("Review", note, REVIEW).on('r'),
                        MenuEntry.of("Share", note, SHARE).on('s'));
        if (game instanceof Series series && series.over()) {
            Job summary = new Job("summary", session -> new JobResult.Reading(series.summary()));
            return Lists.plus(
                    tools,
                    MenuEntry.of(game instanceof Match ? "Match summary" : "Summary", "", new Choice.Show(summary))
                            .on('m'));
        }
        return tools;
    }

    public static List<LineCommand> lineCommands() {
        String dailyHelp = "today's puzzle; :daily 2026-03-29 opens the archive";
        return List.of(
                new LineCommand(
                        ":review",
                        "the coach's review of your last Wordle",
                        false,
                        number -> new Choice.Show(new Job("review", session -> review(session, number)))),
                new LineCommand(":share", "your last Wordle, to paste into a chat", false, none -> SHARE),
                RaceMenus.lineCommand(),
                new LineCommand(
                        ":daily",
                        dailyHelp,
                        true,
                        dates -> daily(dates.stream().findFirst().map(Dailies::parse))));
    }

    private static JobResult review(Session session) {
        return new JobResult.Reading(ReviewReport.of(lastReview(session), session.piped()));
    }

    /** Line mode opens a guess by its number. */
    private static JobResult review(Session session, List<String> number) {
        Review review = lastReview(session);
        Report whole = ReviewReport.of(review, session.piped());
        return new JobResult.Reading(
                number.isEmpty()
                        ? whole.followedBy(":review 1 opens the first guess.")
                        : GuessReport.of(review, number.get(0)));
    }

    private static Review lastReview(Session session) {
        return Review.of(lastGame(session).puzzle().wordle(), session.words());
    }

    private static JobResult share(Session session) {
        return session.share(lastGame(session).shareText(session.settings()));
    }

    /** This run's last finished game, or else the record's. */
    public static WordleGame lastGame(Session session) {
        return session.reviewable()
                .filter(WordleGame.class::isInstance)
                .map(WordleGame.class::cast)
                .filter(WordleGame::coached)
                .or(() -> WordleScoreboard.of(session).lastPuzzle())
                .orElseThrow(() -> Problem.failure("no game of Wordle has been finished yet"));
    }
}

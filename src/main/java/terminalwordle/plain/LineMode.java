package terminalwordle.plain;

import java.util.List;
import java.util.Optional;
import terminalwordle.play.Catalogue;
import terminalwordle.play.Coaching;
import terminalwordle.play.Dailies;
import terminalwordle.play.Game;
import terminalwordle.play.Help;
import terminalwordle.play.Opening;
import terminalwordle.play.Question;
import terminalwordle.play.Request;
import terminalwordle.play.Session;
import terminalwordle.play.StatisticsReport;
import terminalwordle.play.Wording;
import terminalwordle.play.WordleGame;
import terminalwordle.store.Setting;
import terminalwordle.wordle.Rules;
import terminalwordle.words.Letters;
import terminalwordle.words.Lists;
import terminalwordle.words.Problem;
import terminalwordle.words.Text;

/** Runs one dialogue after another, and the commands that stand in for the full screen's menu. */
public final class LineMode {
    private static final List<String> COMMANDS = List.of(
            ":help     the rules, and this list",
            ":board    repeat what is known",
            ":hint     a hint",
            ":new      start a new game",
            ":giveup   give this game up",
            ":review   the coach's review of your last Wordle",
            ":share    your last Wordle, to paste into a chat",
            ":stats    your record",
            ":set      list the settings; :set NAME VALUE changes one",
            ":daily    today's puzzle; :daily 2026-03-29 opens the archive",
            ":play     list the games; :play NAME starts one",
            ":quit     leave");

    private final Console console;
    private final Output output;
    private final Session session;
    private final boolean fullScreenPossible;
    private Optional<Opening> next = Optional.empty();
    private boolean switching;

    public LineMode(Console console, Session session, boolean fullScreenPossible) {
        this.console = console;
        this.output = console.output();
        this.session = session;
        this.fullScreenPossible = fullScreenPossible;
    }

    /** Plays until the player leaves. Returns a game only if the player has asked to go on with it in the full screen. */
    public Optional<Game> run(Opening first) {
        next = Optional.of(first);
        while (next.isPresent()) {
            Opening opening = next.get();
            next = Optional.empty();
            if (opening instanceof Question question) {
                ask(question);
                continue;
            }
            Dialogue dialogue = Dialogue.of((Game) opening, console, session);
            converse(dialogue);
            if (switching) {
                return Optional.of(dialogue.game());
            }
            output.print(next.isPresent() ? "\n" : "");
        }
        return Optional.empty();
    }

    private void ask(Question question) {
        while (next.isEmpty()) {
            sayNotices();
            String entry = question.hidden() ? console.askUnseen(question.prompt()) : console.ask(question.prompt());
            if (entry.equals(":quit")) {
                return;
            }
            try {
                next = Optional.of(session.open(question.answer(entry)));
            } catch (Problem problem) {
                output.line(problem.sentence());
            }
        }
    }

    private void converse(Dialogue dialogue) {
        dialogue.begin();
        while (next.isEmpty() && !switching) {
            sayNotices();
            Game game = dialogue.game();
            if (game.over() && console.piped() && game instanceof WordleGame) {
                return;
            }
            String entry = console.ask(game.over() ? "\n" + Wording.yesOrNo(Wording.PLAY_AGAIN) : dialogue.prompt());
            if (entry.length() > 1 && entry.charAt(0) == ':' && Letters.isLetter(entry.charAt(1))) {
                command(Text.split(Letters.lower(entry).replace('=', ' '), ' '), dialogue);
            } else if (!game.over()) {
                dialogue.enter(entry);
            } else {
                Optional<Boolean> again = console.yesOrNo(entry);
                if (again.isPresent() && !again.get()) {
                    return;
                }
                again.ifPresent(yes -> open(game.sequel()));
            }
        }
    }

    private void sayNotices() {
        session.notices().forEach(output::line);
    }

    private void open(Request request) {
        next = Optional.of(session.open(request));
    }

    private void command(List<String> words, Dialogue dialogue) {
        List<String> arguments = words.subList(1, words.size());
        try {
            switch (words.get(0)) {
                case ":help" -> help(dialogue.game());
                case ":board" -> dialogue.board();
                case ":hint" -> whilePlaying(dialogue, dialogue::hint);
                case ":new" -> newGame(dialogue.game());
                case ":giveup" -> whilePlaying(dialogue, dialogue::giveUp);
                case ":review" ->
                    output.report(Coaching.review(session.lastPuzzle().wordle(), session.lexicon()));
                case ":share" -> output.line(output.squares().share(session.lastPuzzle()));
                case ":stats" -> output.report(StatisticsReport.of(session.statistics()));
                case ":set" -> set(arguments, dialogue);
                case ":daily" ->
                    open(new Request.Daily(
                            Rules.STANDARD, arguments.stream().findFirst().map(Dailies::parse)));
                case ":play" -> play(arguments);
                case ":quit" -> throw new Output.Closed();
                default -> {
                    List<String> names = COMMANDS.stream()
                            .map(line -> line.substring(0, line.indexOf(' ')))
                            .toList();
                    output.line("Unknown command " + Text.quoted(words.get(0)) + Text.suggestion(words.get(0), names)
                            + "; :help lists them.");
                }
            }
        } catch (Problem problem) {
            output.line(problem.sentence());
        }
    }

    private void help(Game game) {
        output.report(Help.of(game));
        output.blankLine();
        COMMANDS.forEach(output::line);
    }

    private void whilePlaying(Dialogue dialogue, Runnable action) {
        if (dialogue.game().over()) {
            output.line(Wording.GAME_IS_OVER);
        } else {
            action.run();
        }
    }

    private void newGame(Game game) {
        boolean givingUp = game.begun() && !game.over();
        if (givingUp && !console.confirm(Wording.GIVE_UP_FOR_NEW)) {
            return;
        }
        session.leave(game);
        if (givingUp) {
            output.line(Wording.givenUp(game));
        }
        open(game.sequel());
    }

    private void set(List<String> arguments, Dialogue dialogue) {
        if (arguments.isEmpty()) {
            for (Setting setting : Setting.values()) {
                output.line(setting.key() + " = " + session.settings().get(setting) + " ("
                        + String.join(", ", setting.choices()) + ")");
            }
            return;
        }
        Setting setting = Setting.named(arguments.get(0));
        session.configure(setting, setting.choice(String.join(" ", arguments.subList(1, arguments.size()))));
        output.line(setting.key() + " = " + session.settings().get(setting));
        if (setting == Setting.HARD) {
            dialogue.difficultyChanged();
        }
        switching = fullScreenPossible && !session.settings().on(Setting.PLAIN);
    }

    private void play(List<String> arguments) {
        List<Catalogue.Item> games = Lists.joined(Catalogue.games(), Catalogue.variants());
        for (Catalogue.Item game : games) {
            if (arguments.contains(game.name())) {
                open(game.request());
                return;
            }
        }
        games.forEach(game -> output.line(Text.padRight(":play " + game.name(), 18) + game.title()));
    }
}

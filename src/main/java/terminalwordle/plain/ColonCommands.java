package terminalwordle.plain;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import terminalwordle.base.Audience;
import terminalwordle.base.Letters;
import terminalwordle.base.Text;
import terminalwordle.bridge.Raw;
import terminalwordle.engine.game.Move;
import terminalwordle.engine.game.Wording;
import terminalwordle.engine.session.Session;
import terminalwordle.frontend.Catalogue;
import terminalwordle.frontend.Choice;
import terminalwordle.frontend.LineCommand;
import terminalwordle.frontend.MenuEntry;
import terminalwordle.messages.Report;
import terminalwordle.output.Output;
import terminalwordle.output.QuietEnd;
import terminalwordle.settings.Setting;

/** The commands that start with a colon, which stand in for the full screen's menu. */
final class ColonCommands {
    static final String QUIT = ":quit";

    private static final int NAME_WIDTH = 9;
    private static final int GAME_NAME_WIDTH = 18;

    /** A command as the help lists it, and what it does with the words that follow its name. */
    private record Listed(String name, String help, Consumer<List<String>> action) {}

    private final Catalogue catalogue;
    private final Session session;
    private final Console console;
    private final Output output;
    private final Conversation<?> conversation;
    private final Consumer<Choice> choose;

    /** {@code choose} carries out a choice. */
    ColonCommands(
            Catalogue catalogue,
            Session session,
            Console console,
            Conversation<?> conversation,
            Consumer<Choice> choose) {
        this.catalogue = catalogue;
        this.session = session;
        this.console = console;
        this.output = console.output();
        this.conversation = conversation;
        this.choose = choose;
    }

    /** A colon alone is an ordinary entry, since it is a guess like any other symbol in some games. */
    static boolean isCommand(String entry) {
        return entry.length() > 1 && entry.charAt(0) == ':' && Letters.isLetter(entry.charAt(1));
    }

    private List<Listed> commands() {
        List<Listed> commands = new ArrayList<>();
        commands.add(new Listed(":help", "the rules, and this list", none -> help()));
        commands.add(new Listed(
                ":board",
                "repeat what is known",
                none -> conversation.dialogue().board()));
        commands.add(new Listed(":hint", "a hint", none -> conversation.play(Move.Basic.HINT)));
        commands.add(new Listed(":new", "start a new game", none -> newGame()));
        commands.add(new Listed(":giveup", "give this game up", none -> conversation.play(Move.Basic.GIVE_UP)));
        commands.addAll(addedByGames(LineCommand.Purpose.LOOKS_BACK));
        if (session.audience() == Audience.PERSON) {
            commands.addAll(addedByGames(LineCommand.Purpose.USES_THE_RECORD));
        }
        commands.add(new Listed(":stats", "your record", none -> choose.accept(Choice.statistics())));
        commands.add(new Listed(":set", "list the settings; :set NAME VALUE changes one", this::set));
        commands.addAll(addedByGames(LineCommand.Purpose.STARTS_A_GAME));
        commands.add(new Listed(":play", "list the games; :play NAME starts one", this::play));
        commands.add(new Listed(QUIT, "leave", none -> quit()));
        return commands;
    }

    private List<Listed> addedByGames(LineCommand.Purpose purpose) {
        List<Listed> commands = new ArrayList<>();
        for (LineCommand command : catalogue.lineCommands()) {
            if (command.purpose() == purpose) {
                Consumer<List<String>> action =
                        words -> choose.accept(command.meaning().apply(words));
                commands.add(new Listed(command.name(), Raw.text(command.help()), action));
            }
        }
        return commands;
    }

    void run(String entry) {
        List<String> words = Text.split(Letters.lower(entry), ' ');
        String name = Text.before(words.get(0), '=');
        if (name.length() < words.get(0).length()) {
            // The command may be joined to its first word by an equals sign.
            words = Text.split(Letters.lower(entry).replaceFirst("=", " "), ' ');
        }
        for (MenuEntry tool : conversation.inPlay().tools()) {
            if (name.equals(":" + tool.name()) && (words.size() == 1 || !isGeneral(name))) {
                choose.accept(tool.choice());
                return;
            }
        }
        for (Listed command : commands()) {
            if (command.name().equals(name)) {
                command.action().accept(words.subList(1, words.size()));
                return;
            }
        }
        List<String> names = commands().stream().map(Listed::name).toList();
        output.line(
                Raw.of("Unknown command " + Text.quoted(name) + Text.suggestion(name, names) + "; :help lists them."));
    }

    private boolean isGeneral(String name) {
        return commands().stream().anyMatch(command -> command.name().equals(name));
    }

    private void help() {
        output.report(conversation.game().help());
        output.blankLine();
        for (Listed command : commands()) {
            Report.Line row =
                    Report.Line.text(Raw.of(Text.padRight(command.name(), NAME_WIDTH) + " " + command.help()));
            output.lines(List.of(row.spokenAs(Raw.of(command.name() + ", " + command.help()))));
        }
    }

    private void newGame() {
        if (conversation.game().atStake() && !agreesToGiveUp()) {
            return;
        }
        conversation.leave();
        choose.accept(new Choice.OpenUnasked(conversation.inPlay().sequel()));
    }

    private boolean agreesToGiveUp() {
        if (session.audience() == Audience.PERSON) {
            output.line(session.stakes(conversation.game(), Move.Basic.ABANDON));
        }
        return console.confirm(Wording.GIVE_UP_FOR_NEW);
    }

    private void set(List<String> typed) {
        // An equals sign counts as a space, so that ":set hard=on" works too.
        List<String> words = Text.split(String.join(" ", typed).replace('=', ' '), ' ');
        if (words.isEmpty()) {
            listSettings();
            return;
        }
        Setting<?> setting = Setting.named(words.get(0), catalogue.settings());
        String value = String.join(" ", words.subList(1, words.size()));
        session.configure(setting, setting.choice(value));
        output.line(Raw.of(assignment(setting)));
        conversation.play(new Move.SettingChanged(setting));
    }

    private void listSettings() {
        for (Setting<?> setting : catalogue.settings()) {
            if (session.reader() == Audience.PERSON || setting.listedForScripts()) {
                Report.Line row = Report.Line.text(
                        Raw.of(assignment(setting) + " (" + String.join(", ", setting.choices()) + ")"));
                String sentence = setting.key() + " is " + session.settings().choice(setting) + "; it can be "
                        + setting.choicesInWords();
                output.lines(List.of(row.spokenAs(Raw.of(sentence))));
            }
        }
    }

    private String assignment(Setting<?> setting) {
        return setting.key() + " = " + session.settings().choice(setting);
    }

    /** Starts the game that is named, or else lists the names. */
    private void play(List<String> words) {
        List<MenuEntry> games = catalogue.playable();
        for (MenuEntry game : games) {
            if (words.contains(game.name())) {
                choose.accept(game.choice());
                return;
            }
        }
        for (MenuEntry game : games) {
            output.line(Raw.of(Text.padRight(":play " + game.name(), GAME_NAME_WIDTH) + Raw.text(game.label())));
        }
    }

    private static void quit() {
        throw new QuietEnd();
    }
}

package terminalwordle.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import terminalwordle.engine.Catalogue;
import terminalwordle.engine.Choice;
import terminalwordle.engine.Game;
import terminalwordle.engine.GameType;
import terminalwordle.engine.MenuEntry;
import terminalwordle.engine.Move;
import terminalwordle.engine.Statistics;
import terminalwordle.engine.Wording;
import terminalwordle.store.Setting;
import terminalwordle.store.Settings;

/** What the main menu holds, and what each kind of choice does to the model as it then is. */
public final class Choices {
    private static final String KEYS =
            "Tab or Esc opens the menu, with hints and the other games. Ctrl-U clears the row, Ctrl-L repaints and Ctrl-Z suspends.";

    private Choices() {}

    static Choice mainMenu(Game game, Catalogue catalogue) {
        List<MenuEntry> entries = new ArrayList<>(List.of(MenuEntry.of("New game", "", Choice.Basic.NEW_GAME)));
        if (game.stage() == Game.Stage.PLAYING && game.contest()) {
            Choice giveUp = new Choice.Play(Move.Basic.GIVE_UP);
            entries.add(MenuEntry.of("Give up", "", new Choice.Confirm("Give up this game?", giveUp)));
            entries.add(MenuEntry.of("Hint", "", new Choice.Play(Move.Basic.HINT)));
        }
        entries.addAll(game.tools());
        entries.addAll(catalogue.menu(MenuEntry.Section.SHORTCUTS));
        String titles = catalogue.types().stream().skip(1).map(GameType::title).collect(Collectors.joining(", "));
        entries.add(submenu("Other games", titles, catalogue.menu(MenuEntry.Section.GAMES)));
        entries.add(submenu("Variants", "lengths, boards, absurd", catalogue.menu(MenuEntry.Section.VARIANTS)));
        entries.add(submenu("Coach", "assistant, drill", catalogue.menu(MenuEntry.Section.COACH)));
        entries.add(MenuEntry.of("Statistics", "", new Choice.Show(Statistics.REPORT)));
        entries.add(submenu(
                "Settings",
                "",
                catalogue.settings().stream().map(Choices::entry).toList()));
        entries.add(MenuEntry.of("Help", "", Choice.Basic.HELP));
        entries.add(MenuEntry.of("Quit", "", Choice.Basic.QUIT));
        return new Choice.Submenu("Menu", entries);
    }

    private static MenuEntry submenu(String label, String note, List<MenuEntry> entries) {
        return MenuEntry.of(label, note, new Choice.Submenu(label, entries));
    }

    /** The note keeps room for the setting's value. */
    private static MenuEntry entry(Setting<?> setting) {
        return MenuEntry.of(setting.label(), " ".repeat(8), new Choice.Change(setting));
    }

    public static Next act(Choice choice, Model model) {
        if (choice instanceof Choice.Open open) {
            return Next.of(model, new Effect.Open(open.request()));
        }
        if (choice instanceof Choice.Play play) {
            return Next.playing(play.move(), model.closingPanels());
        }
        if (choice instanceof Choice.Show show) {
            return Next.of(model.opening(new Waiting(show.job())));
        }
        if (choice instanceof Choice.Submenu submenu) {
            return Next.of(model.opening(new Menu(submenu.title(), submenu.entries(), 0, false)));
        }
        if (choice instanceof Choice.Confirm confirm) {
            return Next.of(model.opening(Menu.confirm(confirm.question(), confirm.yes())));
        }
        if (choice instanceof Choice.Change change) {
            return step(change.setting(), 1, model);
        }
        Game game = model.game().orElseThrow();
        return switch ((Choice.Basic) choice) {
            case NEW_GAME ->
                act(
                        game.atStake()
                                ? new Choice.Confirm(Wording.GIVE_UP_FOR_NEW, Choice.Basic.RESTART)
                                : Choice.Basic.RESTART,
                        model);
            case RESTART -> Next.of(model, Effect.Control.RESTART);
            case HELP -> Next.of(model.opening(Page.of(game.help().followedBy(KEYS))));
            case BACK_TO_GAME -> Next.of(model.closingPanels());
            case QUIT -> Next.of(model, Effect.Control.QUIT);
        };
    }

    /** Moves a setting on to its next or previous choice, with effect at once. */
    static Next step(Setting<?> setting, int direction, Model model) {
        Settings settings = model.environment().settings();
        List<String> choices = setting.choices();
        String choice =
                choices.get(Math.floorMod(choices.indexOf(settings.choice(setting)) + direction, choices.size()));
        Model changed = model.in(model.environment().with(settings.with(setting, choice)));
        return Next.of(
                changed, new Effect.Configure(setting, choice), new Effect.Play(new Move.SettingChanged(setting)));
    }
}

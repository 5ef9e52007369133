package terminalwordle.screen;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import terminalwordle.base.Letters;
import terminalwordle.bridge.Raw;
import terminalwordle.engine.game.Move;
import terminalwordle.engine.session.Session;
import terminalwordle.frontend.Catalogue;
import terminalwordle.frontend.Choice;
import terminalwordle.frontend.InPlay;
import terminalwordle.frontend.MenuEntry;
import terminalwordle.frontend.Request;
import terminalwordle.messages.Message;
import terminalwordle.settings.LanguageSetting;
import terminalwordle.settings.Setting;
import terminalwordle.words.Language;

/** Says what the main menu holds. */
final class MainMenu {
    /** A setting's entry has this blank note, which keeps room for the value that is drawn in its place. */
    private static final String ROOM_FOR_A_VALUE = " ".repeat(8);

    private MainMenu() {}

    static Choice.Submenu of(InPlay<?> inPlay, Catalogue catalogue) {
        MenuEntry back = MenuEntry.of(Raw.of("Back to the game"), Raw.of("Esc"), Choice.Standard.BACK_TO_GAME);
        List<Choice.Submenu.Block> blocks = List.of(
                new Choice.Submenu.Block(Message.NONE, List.of(back)),
                new Choice.Submenu.Block(Raw.of("This game"), thisGame(inPlay)),
                new Choice.Submenu.Block(Raw.of("Play"), otherGames(inPlay, catalogue)),
                new Choice.Submenu.Block(Raw.of("More"), more(catalogue)));
        return new Choice.Submenu(Raw.of("Menu"), List.of(), blocks);
    }

    private static List<MenuEntry> thisGame(InPlay<?> inPlay) {
        List<MenuEntry> entries = new ArrayList<>();
        if (inPlay.game().offersHintAndGiveUp()) {
            entries.add(MenuEntry.of(Raw.of("Hint"), Raw.of("F2"), new Choice.Play(Move.Basic.HINT))
                    .on('h'));
        }
        entries.addAll(inPlay.tools());
        entries.add(MenuEntry.of(Raw.of("New game"), Message.NONE, Choice.Standard.NEW_GAME)
                .on('n'));
        if (inPlay.game().offersHintAndGiveUp()) {
            entries.add(MenuEntry.of(Raw.of("Give up"), Message.NONE, Choice.Standard.GIVE_UP)
                    .on('g'));
        }
        return entries;
    }

    private static List<MenuEntry> otherGames(InPlay<?> inPlay, Catalogue catalogue) {
        List<MenuEntry> games = lettered(catalogue.menu(MenuEntry.Section.GAMES));
        List<MenuEntry> variants = lettered(catalogue.menu(MenuEntry.Section.VARIANTS));
        List<MenuEntry> rivals = lettered(catalogue.menu(MenuEntry.Section.RIVALS));
        List<MenuEntry> coach = lettered(catalogue.menu(MenuEntry.Section.COACH));
        Choice languages = new Choice.WorkOut(session -> languages(session, gameInAnotherLanguage(inPlay, catalogue)));

        List<MenuEntry> entries = new ArrayList<>(catalogue.menu(MenuEntry.Section.SHORTCUTS));
        entries.add(submenu("Other games", String.join(", ", catalogue.otherTitles()), games)
                .on('o'));
        entries.add(submenu("Variants", "lengths, boards, absurd", variants).on('v'));
        entries.add(submenu("Friends and rivals", "challenges, races", rivals).on('f'));
        entries.add(submenu("Coach", "assistant, log, history", coach).on('c'));
        entries.add(MenuEntry.of(Raw.of("Language"), Message.NONE, languages).on('l'));
        return entries;
    }

    private static List<MenuEntry> more(Catalogue catalogue) {
        List<MenuEntry> settings = new ArrayList<>();
        for (Setting<?> setting : catalogue.settings()) {
            settings.add(MenuEntry.of(setting.label(), Raw.of(ROOM_FOR_A_VALUE), new Choice.Change(setting)));
        }
        return List.of(
                MenuEntry.of(Raw.of("Statistics"), Message.NONE, Choice.statistics())
                        .on('t'),
                submenu("Settings", "", settings).on('e'),
                MenuEntry.of(Raw.of("Help"), Raw.of("F1"), Choice.Standard.HELP).on('?'),
                // Quit has no letter, because quitting by mistake would lose a practice game.
                MenuEntry.of(Raw.of("Quit"), Raw.of("Ctrl-C"), Choice.Standard.QUIT));
    }

    /** The sequel of a practice game keeps the language of its seed, so the usual game takes its place. */
    private static Request gameInAnotherLanguage(InPlay<?> inPlay, Catalogue catalogue) {
        if (inPlay.game().save().isEmpty()) {
            return catalogue.usualGame();
        }
        return inPlay.sequel();
    }

    /** Choosing a language starts a game in it, and only then changes the setting. The game in play stays saved. */
    private static Choice languages(Session session, Request game) {
        if (session.words().own()) {
            return new Choice.Say(Raw.of("The word file sets the language here."));
        }
        Language current = session.settings().get(LanguageSetting.LANGUAGE);
        List<MenuEntry> entries = new ArrayList<>();
        for (Language language : Language.all()) {
            String note = language.equals(current) ? "in use" : language.ownName();
            Request request = game.withSetting(LanguageSetting.LANGUAGE, language.code());
            entries.add(MenuEntry.of(Raw.of(language.name()), Raw.of(note), new Choice.Open(request)));
        }
        return Choice.Submenu.of(Raw.of("Language"), lettered(entries));
    }

    private static MenuEntry submenu(String label, String note, List<MenuEntry> entries) {
        return MenuEntry.of(Raw.of(label), Raw.of(note), Choice.Submenu.of(Raw.of(label), entries));
    }

    /** Gives each entry a key: the first letter or digit of its label that no earlier entry has taken. */
    static List<MenuEntry> lettered(List<MenuEntry> entries) {
        Set<Character> taken = new HashSet<>();
        List<MenuEntry> keyed = new ArrayList<>();
        for (MenuEntry entry : entries) {
            keyed.add(withFreeKey(entry, taken));
        }
        return keyed;
    }

    private static MenuEntry withFreeKey(MenuEntry entry, Set<Character> taken) {
        String label = Letters.lower(Raw.text(entry.label()));
        for (int i = 0; i < label.length(); i++) {
            char key = label.charAt(i);
            if (Character.isLetterOrDigit(key) && !taken.contains(key)) {
                taken.add(key);
                return entry.on(key);
            }
        }
        return entry;
    }
}

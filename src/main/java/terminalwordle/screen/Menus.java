package terminalwordle.screen;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import terminalwordle.play.Catalogue;
import terminalwordle.play.Dailies;
import terminalwordle.play.Game;
import terminalwordle.play.Match;
import terminalwordle.play.Request;
import terminalwordle.play.Session;
import terminalwordle.play.Statistics;
import terminalwordle.play.Wording;
import terminalwordle.play.WordleGame;
import terminalwordle.play.WordleWording;
import terminalwordle.store.Setting;
import terminalwordle.wordle.Difficulty;
import terminalwordle.wordle.Rules;

/** What each menu holds, and what choosing it does. */
final class Menus {
    private Menus() {}

    static Menu main(Screen screen) {
        Game game = screen.game();
        boolean playing =
                game instanceof WordleGame wordleGame ? !wordleGame.puzzle().over() : !game.over();
        List<Menu.Item> items = new ArrayList<>();
        items.add(new Menu.Item("New game", "", model -> newGame(game, model)));
        if (playing) {
            items.add(new Menu.Item(
                    "Give up",
                    "",
                    model -> Next.of(model.opening(Menu.confirm("Give up this game?", sure -> giveUp(game, sure))))));
            items.add(new Menu.Item("Hint", "", model -> screen.hint(model.closingPanels())));
        }
        if (game instanceof WordleGame) {
            String note = playing ? "your last game" : "";
            items.add(new Menu.Item("Review", note, model -> Page.awaiting(Effect.Topic.REVIEW, game, model)));
            items.add(new Menu.Item(
                    "Share", note, model -> Next.of(model.closingPanels(), new Effect.Ask(Effect.Topic.SHARE, game))));
        }
        if (game instanceof Match match && match.over()) {
            items.add(new Menu.Item(
                    "Match summary", "", model -> Next.of(model.opening(Page.of(WordleWording.summary(match))))));
        }
        items.add(opening("Daily puzzle", "", new Request.Daily(Rules.STANDARD, Optional.empty())));
        items.add(new Menu.Item("Daily archive", "", model -> Page.awaiting(Effect.Topic.ARCHIVE, game, model)));
        items.add(new Menu.Item(
                "Other games",
                "Hangman, Scrabble, matches",
                model -> Next.of(model.opening(catalogue("Games", Catalogue.games())))));
        items.add(new Menu.Item(
                "Variants",
                "lengths, boards, absurd",
                model -> Next.of(model.opening(catalogue("Variants", Catalogue.variants())))));
        items.add(new Menu.Item("Statistics", "", model -> Page.awaiting(Effect.Topic.STATISTICS, game, model)));
        items.add(new Menu.Item("Settings", "", model -> Next.of(model.opening(settings()))));
        items.add(new Menu.Item("Help", "", model -> Next.of(model.opening(Page.help(game)))));
        items.add(new Menu.Item("Quit", "", model -> Next.of(model, Effect.Control.QUIT)));
        return Menu.of("Menu", items);
    }

    private static Next newGame(Game game, Model model) {
        if (game.over() || !game.begun()) {
            return Next.of(model, new Effect.Leave(game), new Effect.Open(game.sequel()));
        }
        return Next.of(model.opening(Menu.confirm(
                Wording.GIVE_UP_FOR_NEW,
                sure -> Next.of(
                        sure.showing(Screen.of(game.giveUp(), sure.scene())),
                        new Effect.Leave(game),
                        new Effect.Open(game.sequel()),
                        new Effect.Tell(Wording.givenUp(game))))));
    }

    private static Next giveUp(Game game, Model model) {
        return Next.moved(model.noting(""), Screen.of(game.giveUp(), model.scene()));
    }

    private static Menu.Item opening(String label, String note, Request request) {
        return new Menu.Item(label, note, model -> Next.of(model, new Effect.Open(request)));
    }

    private static Menu catalogue(String title, List<Catalogue.Item> games) {
        return Menu.of(
                title,
                games.stream()
                        .map(game -> opening(game.title(), game.note(), game.request()))
                        .toList());
    }

    static Menu archive(Statistics statistics) {
        List<Menu.Item> items = new ArrayList<>();
        for (long number = Math.max(0, Dailies.number(statistics.today())); number >= 0; number--) {
            LocalDate date = Dailies.date(number);
            items.add(opening(
                    date + "  Daily " + number,
                    statistics.dailyResult(number),
                    new Request.Daily(Rules.STANDARD, Optional.of(date))));
        }
        return Menu.of("Daily archive", items);
    }

    private static Menu settings() {
        List<Menu.Item> items = new ArrayList<>();
        for (Setting setting : Setting.values()) {
            items.add(new Menu.Item(
                    setting.label(), " ".repeat(8), Optional.of(setting), model -> step(setting, 1, model)));
        }
        return Menu.of("Settings", items);
    }

    /** Moves a setting on to its next or previous choice, with effect at once. */
    static Next step(Setting setting, int direction, Model model) {
        List<String> choices = setting.choices();
        String value = choices.get(
                Math.floorMod(choices.indexOf(model.scene().settings().get(setting)) + direction, choices.size()));
        Model changed = model.in(model.scene().with(model.scene().settings().with(setting, value)));
        Effect configure = new Effect.Configure(setting, value);
        if (setting != Setting.HARD
                || !(model.screen().orElseThrow() instanceof WordleScreen screen)
                || screen.wordle().over()) {
            return Next.of(changed, configure);
        }
        Difficulty wanted = Session.difficulty(changed.scene().settings());
        WordleGame game = screen.game().withDifficulty(wanted);
        String note = WordleWording.postponed(game.puzzle().wordle(), wanted).orElse("");
        return Next.of(changed.showing(screen.with(game)).noting(note), configure, new Effect.Save(game));
    }
}

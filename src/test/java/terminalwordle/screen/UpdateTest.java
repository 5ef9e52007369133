package terminalwordle.screen;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import terminalwordle.cli.Games;
import terminalwordle.engine.game.GameId;
import terminalwordle.engine.game.Move;
import terminalwordle.engine.game.Outcome;
import terminalwordle.frontend.Awaited;
import terminalwordle.frontend.Catalogue;
import terminalwordle.frontend.Choice;
import terminalwordle.frontend.Question;
import terminalwordle.games.wordle.game.WordleGame;
import terminalwordle.games.wordle.presenter.WordlePresenter;
import terminalwordle.games.wordle.puzzle.Puzzle;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.games.wordle.single.SingleGame;
import terminalwordle.messages.As;
import terminalwordle.messages.English;
import terminalwordle.settings.Settings;
import terminalwordle.terminal.Capabilities;
import terminalwordle.terminal.Key;
import terminalwordle.terminal.KeyEvent;
import terminalwordle.terminal.Size;
import terminalwordle.widgets.Scene;

/** Calls {@link Update} directly: an action and a model go in, and a model and its effects come out. */
class UpdateTest {
    private final Catalogue catalogue = Games.standard().catalogue();
    private final Update update = new Update(catalogue);
    private final Scene scene = new Scene(Capabilities.of(Map.of()), Settings.DEFAULTS, new Size(80, 24), 0);

    private final Puzzle puzzle = Puzzle.ofWord(GameId.counted("one"), Puzzle.Origin.GIVEN, Rules.STANDARD, "grain");
    private final WordleGame unplayed = new SingleGame(puzzle, catalogue.usualGame());
    private final WordleGame begun = unplayed.with(puzzle.guess("crane"));
    private final Question question = Question.of(As.own("What is your name?"), name -> new Choice.Say(As.own(name)));

    private Model after(Model model, Action action) {
        return update.update(action, model).model();
    }

    private Model showing(WordleGame game) {
        return after(Model.empty(scene), new Action.Opened(WordlePresenter.inPlay(game)));
    }

    private Next press(KeyEvent key, Model model) {
        return update.update(new Action.KeyPress(key), model);
    }

    private Model type(String text, Model start) {
        Model model = start;
        for (char character : text.toCharArray()) {
            model = press(new KeyEvent.Typed(character), model).model();
        }
        return model;
    }

    private Action played(WordleGame game, Move move, Outcome<WordleGame> outcome) {
        return new Action.Played<>(OnScreen.of(WordlePresenter.inPlay(game), scene), move, outcome);
    }

    @Test
    void aLetterChangesTheModelAndHasNoEffect() {
        Model before = showing(unplayed);
        Next next = press(new KeyEvent.Typed('c'), before);
        assertNotEquals(before, next.model());
        assertEquals(List.of(), next.effects());
    }

    @Test
    void enterAsksForAMoveAndLeavesTheGameAsItIs() {
        Next next = press(Key.ENTER, type("crane", showing(unplayed)));
        assertEquals(List.of(new Effect.PlayMove(new Move.Enter("crane"))), next.effects());
        assertEquals(unplayed, next.model().game());
    }

    @Test
    void aSixthLetterAndOtherCharactersAreIgnored() {
        Next next = press(Key.ENTER, type("c3r-anes", showing(unplayed)));
        assertEquals(List.of(new Effect.PlayMove(new Move.Enter("crane"))), next.effects());
    }

    @Test
    void anAcceptedMovePutsItsGameOnTheScreen() {
        Model model = after(
                showing(unplayed), played(unplayed, new Move.Enter("crane"), Outcome.of(begun, As.own("Noted."))));
        assertEquals(begun, model.game());
        assertEquals("Noted.", English.of(model.remarks().note()));
    }

    @Test
    void aRefusalShowsOnlyForAMoment() {
        Action refusal = played(unplayed, new Move.Enter("cr"), Outcome.refused(As.own("Not enough letters")));
        Model refused = after(showing(unplayed), refusal);
        assertEquals(
                "Not enough letters",
                English.of(after(refused, new Action.Tick(1999)).remarks().refusal()));
        assertEquals(
                "", English.of(after(refused, new Action.Tick(2000)).remarks().refusal()));
        assertEquals("", English.of(type("a", refused).remarks().refusal()));
    }

    @Test
    void aSlowNoteIsAwaitedUntilItIsReady() {
        Action hint = played(unplayed, Move.Basic.HINT, Outcome.withSlowNote(unplayed, () -> As.own("Try harder.")));
        Model thinking = after(showing(unplayed), hint);
        assertEquals("Thinking…", English.of(thinking.remarks().note()));

        Awaited<Action> awaited = thinking.awaited().orElseThrow();
        awaited.job().run(Player.of("0").session());
        Model ready = after(thinking, awaited.whenDone().get());
        assertEquals("Try harder.", English.of(ready.remarks().note()));
        assertEquals(Optional.empty(), ready.slowNote());
    }

    @Test
    void escOpensTheMenuAndClosesIt() {
        Model game = showing(begun);
        Next opened = press(Key.ESCAPE, game);
        assertInstanceOf(Menu.class, opened.model().topPanel().orElseThrow());
        assertEquals(Next.of(game), press(Key.ESCAPE, opened.model()));
    }

    @Test
    void ctrlCQuitsFromUnderAnyPanel() {
        Model menu = press(Key.TAB, showing(begun)).model();
        assertEquals(List.of(new Effect.Quit()), press(Key.CTRL_C, menu).effects());
    }

    @Test
    void aNewGameAsksFirstOnlyIfSomethingIsAtStake() {
        assertEquals(
                List.of(new Effect.Restart()),
                Choices.act(Choice.Standard.NEW_GAME, showing(unplayed)).effects());
        Next asking = Choices.act(Choice.Standard.NEW_GAME, showing(begun));
        assertEquals(List.of(), asking.effects());
        assertTrue(asking.model().topPanel().isPresent());
    }

    @Test
    void aQuestionWithNoGameBehindItStaysUntilAGameHasOpened() {
        Model asking = after(Model.empty(scene), new Action.Opened(question));
        Next escaped = press(Key.ESCAPE, asking);
        assertEquals(Next.of(asking, new Effect.OpenGame(new WayOut(catalogue.usualGame()))), escaped);

        Model failed = after(asking, new Action.Failed(As.own("No words.")));
        assertEquals(List.of(new Prompt(question, "", As.own("No words."))), failed.panels());
    }

    @Test
    void aFailureLeavesThePlayerWithTheirGameAndTheReason() {
        Model menu = press(Key.TAB, showing(begun)).model();
        Model failed = after(menu, new Action.Failed(As.own("No words.")));
        assertEquals(begun, failed.game());
        assertEquals(List.of(), failed.panels());
        assertEquals("No words.", English.of(failed.remarks().note()));
    }

    @Test
    void aNewGameStartsWithoutTheLastOnesNote() {
        Model noted = after(showing(begun), new Action.Notice(As.own("Well done.")));
        Model fresh = after(noted, new Action.Opened(WordlePresenter.inPlay(unplayed)));
        assertEquals("", English.of(fresh.remarks().note()));
    }

    @Test
    void keysAreIgnoredForAMomentAfterAVerdict() {
        Model won = showing(unplayed.with(puzzle.guess("grain")));
        assertEquals(List.of(), press(Key.ENTER, won).effects());
        Model later = after(won, new Action.Tick(Scene.VERDICT_GUARD));
        assertEquals(List.of(new Effect.Restart()), press(Key.ENTER, later).effects());
    }

    @Test
    void anIdleGameNeverWakes() {
        assertEquals(Scene.NEVER, Update.wakeAt(showing(begun)));
    }
}

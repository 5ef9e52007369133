package terminalwordle.games.wordle.logbook;

import java.util.List;
import terminalwordle.base.Letters;
import terminalwordle.base.Lists;
import terminalwordle.base.Text;
import terminalwordle.bridge.Raw;
import terminalwordle.engine.game.Move;
import terminalwordle.frontend.Reaction;
import terminalwordle.frontend.Screen;
import terminalwordle.games.wordle.rules.Clue;
import terminalwordle.games.wordle.screen.NotedBoard;
import terminalwordle.games.wordle.wording.WordleWording;
import terminalwordle.messages.Message;
import terminalwordle.messages.Report;
import terminalwordle.terminal.Key;
import terminalwordle.terminal.KeyEvent;
import terminalwordle.widgets.Canvas;
import terminalwordle.widgets.Chrome;
import terminalwordle.widgets.Footer;
import terminalwordle.widgets.Remarks;
import terminalwordle.widgets.Scene;
import terminalwordle.widgets.Typing;

/** The board on which a game from elsewhere is typed in. */
record CopyingScreen(Copying game, String typed) implements Screen<Copying> {
    @Override
    public Reaction<Copying> keyPressed(KeyEvent key, Scene scene) {
        if (key == Key.LEFT) {
            return Reaction.play(new Copying.Shift(-1));
        }
        if (key == Key.RIGHT) {
            return Reaction.play(new Copying.Shift(1));
        }
        if (key == Key.ENTER && typed.isEmpty()) {
            return Reaction.choose(game.finishing());
        }
        if (key == Key.ENTER) {
            return Reaction.play(new Move.Enter(typed));
        }
        if (Key.erases(key) && typed.isEmpty()) {
            return Reaction.play(new Copying.TakeBack());
        }
        if (game.full()) {
            return Reaction.none();
        }
        String edited =
                Typing.spell(typed, key, game.rules().alphabet(), game.rules().length());
        return Reaction.show(new CopyingScreen(game, edited));
    }

    @Override
    public Reaction<Copying> moved(Move move, Copying moved, Scene scene) {
        if (move instanceof Copying.TakeBack) {
            return Reaction.show(new CopyingScreen(moved, Lists.last(game.guesses())));
        }
        if (move instanceof Copying.Shift) {
            return Reaction.show(new CopyingScreen(moved, typed));
        }
        Reaction<Copying> shown = Reaction.show(new CopyingScreen(moved, ""));
        if (moved.full()) {
            return shown.andChoose(moved.finishing());
        }
        return shown;
    }

    @Override
    public void view(Canvas canvas, Scene scene, Remarks remarks) {
        String day = game.date().equals(game.today())
                ? "Today"
                : Text.capitalised(Letters.lower(game.date().getDayOfWeek().name()));
        List<String> facts =
                Raw.text(WordleWording.facts(game.rules(), Raw.of(game.date().toString()), Raw.of(day)));
        boolean ends = typed.isEmpty() && !game.guesses().isEmpty();
        List<Footer.Hint> keys = List.of(
                Footer.enter(ends ? Raw.of("log it") : Raw.of("add")),
                Footer.keys(Raw.of(canvas.pick("←→", "←→", "Left/Right")), Raw.of("date")),
                Footer.MENU,
                Footer.HELP);
        List<Report.Line> notes = Report.paragraphs(
                        Message.NONE,
                        Raw.of("Type each guess of a Wordle that you played elsewhere."),
                        Raw.of("Enter on an empty row logs the game."))
                .lines();
        List<Clue> rows =
                game.guesses().stream().map(guess -> new Clue(guess, 0, 0)).toList();
        NotedBoard board =
                new NotedBoard(game.rules(), rows, new Clue(typed, 0, 0), NotedBoard.RowLook.NO_COLOURS_YET, notes);
        board.draw(canvas, new Chrome(Raw.of("LOG"), Raw.of(facts), List.of(), keys), remarks);
    }
}

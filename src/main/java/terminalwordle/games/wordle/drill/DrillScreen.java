package terminalwordle.games.wordle.drill;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import terminalwordle.engine.game.Move;
import terminalwordle.frontend.Choice;
import terminalwordle.frontend.Reaction;
import terminalwordle.frontend.Screen;
import terminalwordle.games.wordle.review.Rating;
import terminalwordle.games.wordle.rules.Clue;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.games.wordle.screen.NotedBoard;
import terminalwordle.messages.As;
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

/** The drill on the full screen. */
public record DrillScreen(Drill game, String typed, long verdictAt) implements Screen<Drill> {
    public static DrillScreen of(Drill game, Scene scene) {
        long verdictAt = game.rating().isPresent() ? scene.now() : Scene.LONG_AGO;
        return new DrillScreen(game, "", verdictAt);
    }

    @Override
    public Reaction<Drill> keyPressed(KeyEvent key, Scene scene) {
        Optional<Rating> rating = game.rating();
        if (rating.isPresent()) {
            return afterTheGuess(key, rating.get());
        }
        if (key == Key.ENTER) {
            return Reaction.play(new Move.Enter(typed));
        }
        Rules rules = game.exercise().rules();
        String edited = Typing.spell(typed, key, rules.alphabet(), rules.length());
        return Reaction.show(new DrillScreen(game, edited, verdictAt));
    }

    private Reaction<Drill> afterTheGuess(KeyEvent key, Rating rating) {
        if (key == Key.ENTER && game.over()) {
            return Reaction.choose(Choice.Standard.RESTART);
        }
        if (key == Key.ENTER) {
            return Reaction.play(Move.Basic.NEXT);
        }
        if (Typing.is(key, 'w')) {
            return Reaction.choose(new Choice.WorkOut(session -> new Choice.Read(Drill.REPORT.of(rating))));
        }
        return Reaction.none();
    }

    @Override
    public Reaction<Drill> moved(Move move, Drill moved, Scene scene) {
        return Reaction.show(of(moved, scene));
    }

    @Override
    public void view(Canvas canvas, Scene scene, Remarks remarks) {
        Chrome chrome = new Chrome(DrillSays.TITLE, game.facts(), messages(), keys());
        Rules rules = game.exercise().rules();
        Clue row = new Clue(typed, 0, 0);
        NotedBoard board = new NotedBoard(rules, clues(), row, NotedBoard.RowLook.LETTERS_ONLY, notes());
        board.draw(canvas, chrome, remarks);
    }

    private List<Clue> clues() {
        List<Clue> clues = new ArrayList<>(game.exercise().game().clues());
        game.rating().ifPresent(rating -> clues.add(rating.turn().clue()));
        return clues;
    }

    private List<Report.Line> notes() {
        Optional<Rating> rating = game.rating();
        if (rating.isPresent()) {
            return game.verdict(rating.get());
        }
        return game.task();
    }

    private List<Message> messages() {
        if (game.over()) {
            return List.of(game.summary());
        }
        return List.of();
    }

    private List<Footer.Hint> keys() {
        if (game.rating().isEmpty()) {
            return List.of(Footer.enter(DrillSays.TO_GUESS), Footer.MENU, Footer.HELP, Footer.HINT);
        }
        Message next = game.over() ? DrillSays.TO_A_NEW_DRILL : DrillSays.TO_THE_NEXT;
        return List.of(Footer.enter(next), Footer.typed(As.key('w'), 'w', DrillSays.TO_SEE_WHY), Footer.MENU);
    }
}

package terminalwordle.tutorial;

import java.util.List;
import terminalwordle.base.Text;
import terminalwordle.bridge.Raw;
import terminalwordle.engine.game.Move;
import terminalwordle.frontend.Reaction;
import terminalwordle.frontend.Screen;
import terminalwordle.terminal.Key;
import terminalwordle.terminal.KeyEvent;
import terminalwordle.widgets.Box;
import terminalwordle.widgets.Canvas;
import terminalwordle.widgets.Chrome;
import terminalwordle.widgets.Footer;
import terminalwordle.widgets.Remarks;
import terminalwordle.widgets.Scene;
import terminalwordle.widgets.Tile;
import terminalwordle.widgets.TileSize;
import terminalwordle.widgets.Typing;
import terminalwordle.words.alphabet.Alphabet;

/** Unscramble on the full screen. What has been typed belongs here, since it is no part of the game until Enter. */
record UnscrambleScreen(Unscramble game, String typed) implements Screen<Unscramble> {
    @Override
    public Reaction<Unscramble> keyPressed(KeyEvent key, Scene scene) {
        if (game.over()) {
            return yesOrNo(key);
        }
        if (key == Key.ENTER) {
            return Reaction.play(new Move.Enter(typed));
        }
        String edited = Typing.spell(typed, key, Alphabet.ENGLISH, game.word().length());
        return Reaction.show(new UnscrambleScreen(game, edited));
    }

    @Override
    public Reaction<Unscramble> moved(Move move, Unscramble moved, Scene scene) {
        return Reaction.show(new UnscrambleScreen(moved, typed));
    }

    @Override
    public void view(Canvas canvas, Scene scene, Remarks remarks) {
        Footer.Hint enter = Footer.enter(game.over() ? Raw.of("next word") : Raw.of("guess"));
        List<String> facts = List.of(game.shuffled());
        List<String> noMessages = List.of();
        Chrome chrome =
                new Chrome(Raw.of("UNSCRAMBLE"), Raw.of(facts), Raw.of(noMessages), List.of(enter, Footer.MENU));
        TileSize size = TileSize.MEDIUM;
        Box body = chrome.draw(canvas, size.widthOf(game.word().length()), size.heightOf(1));
        String row = Text.padRight(typed, game.word().length());
        for (int place = 0; place < row.length(); place++) {
            Tile.typed(canvas, size.at(body, place, 0), row.charAt(place));
        }
        chrome.drawMessages(canvas, body, remarks);
    }
}

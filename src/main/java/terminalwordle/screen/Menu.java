package terminalwordle.screen;

import java.util.List;
import terminalwordle.base.Lists;
import terminalwordle.base.Mark;
import terminalwordle.base.Text;
import terminalwordle.engine.Choice;
import terminalwordle.engine.MenuEntry;
import terminalwordle.screen.widgets.Box;
import terminalwordle.screen.widgets.Canvas;
import terminalwordle.screen.widgets.Card;
import terminalwordle.screen.widgets.Footer;
import terminalwordle.screen.widgets.Palette;
import terminalwordle.screen.widgets.Typing;
import terminalwordle.store.Settings;
import terminalwordle.terminal.Key;
import terminalwordle.terminal.KeyEvent;
import terminalwordle.terminal.Style;

/** A list to choose from. A menu that asks for confirmation also takes y and n. */
record Menu(String title, List<MenuEntry> items, int selected, boolean confirming) implements Panel {
    private static final int PAGE = 10;

    /** No comes first, so that a stray Enter does no harm. */
    static Menu confirm(String question, Choice yes) {
        MenuEntry no = MenuEntry.of("No", "n", Choice.Basic.BACK_TO_GAME);
        return new Menu(question, List.of(no, MenuEntry.of("Yes", "y", yes)), 0, true);
    }

    @Override
    public Next update(KeyEvent key, Model model) {
        MenuEntry item = items.get(selected);
        if (key instanceof KeyEvent.Pick pick) {
            return Choices.act(items.get(pick.index()).choice(), select(pick.index(), model));
        }
        if (confirming && (Typing.is(key, 'y') || Typing.is(key, 'n'))) {
            return Choices.act(items.get(Typing.is(key, 'y') ? 1 : 0).choice(), model);
        }
        if (item.choice() instanceof Choice.Change change
                && (key == Key.LEFT || key == Key.RIGHT || Typing.is(key, ' '))) {
            return Choices.step(change.setting(), key == Key.LEFT ? -1 : 1, model);
        }
        return key == Key.ENTER ? Choices.act(item.choice(), model) : Next.of(select(moved(key), model));
    }

    /** Single steps wrap round. */
    private int moved(KeyEvent key) {
        int step = key == Key.DOWN || key == Key.TAB ? 1 : key == Key.UP || key == Key.BACK_TAB ? -1 : 0;
        return Math.floorMod(
                step == 0 ? Card.moved(key, selected, PAGE, items.size() - 1) : selected + step, items.size());
    }

    private Model select(int index, Model model) {
        return model.replacingPanel(new Menu(title, items, index, confirming));
    }

    @Override
    public void view(Canvas canvas, Model model) {
        Box window = canvas.window();
        int width = confirming ? title.length() : 30;
        for (MenuEntry item : items) {
            width = Math.max(width, item.label().length() + item.note().length() + 6);
        }
        List<String> question =
                confirming ? Lists.plus(Text.wrap(title, Card.innerWidth(window.width())), "") : List.of();
        int visible = Math.max(1, Math.min(items.size(), Card.innerHeight(window) - question.size()));
        int first = Math.max(0, Math.min(selected - visible / 2, items.size() - visible));
        Box inside = Card.draw(canvas, confirming ? "" : title, width, question.size() + visible, keys(canvas));
        for (int row = 0; row < question.size(); row++) {
            canvas.write(inside.x(), inside.y() + row, question.get(row), Canvas.STRONG);
        }
        for (int row = 0; row < visible; row++) {
            drawItem(
                    canvas,
                    inside.rows(question.size() + row, 1),
                    first + row,
                    model.environment().settings());
        }
        Card.markHiddenRows(canvas, inside, first > 0, first + visible < items.size());
    }

    private List<Footer.Hint> keys(Canvas canvas) {
        Footer.Hint choose = items.get(selected).choice() instanceof Choice.Change
                ? Footer.keys(canvas.pick("←→", "←→", "Left/Right"), "change")
                : Footer.enter("choose");
        return List.of(Footer.CLOSE, Footer.upDown(canvas, "move"), choose);
    }

    private void drawItem(Canvas canvas, Box row, int index, Settings settings) {
        MenuEntry item = items.get(index);
        Palette palette = canvas.palette();
        String label = (index == selected && palette.marked() ? ">" : " ") + canvas.spelled(item.label());
        String note =
                (item.choice() instanceof Choice.Change change ? settings.choice(change.setting()) : item.note()) + " ";
        boolean noteFits = label.length() + note.length() < row.width() || item.choice() instanceof Choice.Change;
        String line = Text.padRight(label, row.width())
                        .substring(0, Math.max(0, row.width() - (noteFits ? note.length() : 0)))
                + (noteFits ? note : "");
        canvas.write(row.x(), row.y(), line, index == selected ? palette.colorLetter(Mark.GREEN) : Style.PLAIN);
        canvas.clickable(row, new KeyEvent.Pick(index));
    }
}

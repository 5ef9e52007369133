package terminalwordle.screen;

import java.util.List;
import terminalwordle.base.Report;
import terminalwordle.screen.widgets.Box;
import terminalwordle.screen.widgets.Canvas;
import terminalwordle.screen.widgets.Card;
import terminalwordle.screen.widgets.Footer;
import terminalwordle.screen.widgets.ReportLayout;
import terminalwordle.screen.widgets.Typing;
import terminalwordle.terminal.Key;
import terminalwordle.terminal.KeyEvent;

/** A report to read and scroll. */
record Page(Report report, int scroll) implements Panel {

    static boolean closes(KeyEvent key) {
        return key == Key.ENTER || key == Key.TAB || key == Key.F1;
    }

    @Override
    public Next update(KeyEvent key, Model model) {
        if (closes(key)) {
            return Next.of(model.closingPanel());
        }
        Canvas canvas = new Canvas(model.environment());
        int page = Card.innerHeight(canvas.window());
        int last = Math.max(0, layout(canvas).height() - page);
        int moved = Card.moved(Typing.is(key, ' ') ? Key.PAGE_DOWN : key, Math.min(scroll, last), page, last);
        return Next.of(model.replacingPanel(new Page(report, moved)));
    }

    private ReportLayout layout(Canvas canvas) {
        return new ReportLayout(
                canvas, report.lines(), Card.innerWidth(canvas.window().width()));
    }

    @Override
    public void view(Canvas canvas, Model model) {
        ReportLayout layout = layout(canvas);
        int height = Math.min(layout.height(), Card.innerHeight(canvas.window()));
        int first = Math.min(scroll, layout.height() - height);
        List<Footer.Hint> keys = height < layout.height()
                ? List.of(Footer.CLOSE, Footer.upDown(canvas, "scroll"))
                : List.of(Footer.CLOSE);
        Box inside = Card.draw(canvas, report.title(), layout.width(), height, keys);
        layout.draw(inside, first);
        Card.markHiddenRows(canvas, inside, first > 0, first + height < layout.height());
    }
}

package terminalwordle.screen;

import java.util.List;
import java.util.Optional;
import terminalwordle.play.Game;
import terminalwordle.play.Help;
import terminalwordle.play.Report;
import terminalwordle.terminal.Key;
import terminalwordle.terminal.KeyEvent;
import terminalwordle.words.Lists;

/** A report to read and scroll, or the wait for one. */
record Page(Report report, int scroll, Optional<Effect.Topic> awaited) implements Panel {
    private static final String KEYS =
            "Tab or Esc opens the menu, with hints and the other games. Ctrl-U clears the row, Ctrl-L repaints and Ctrl-Z suspends.";

    static Page of(Report report) {
        return new Page(report, 0, Optional.empty());
    }

    static Page help(Game game) {
        Report rules = Help.of(game);
        return of(new Report(
                rules.title(), Lists.joined(rules.lines(), List.of(Report.Line.BLANK, Report.Line.text(KEYS)))));
    }

    /** Opens a page that the answer to a question will replace. */
    static Next awaiting(Effect.Topic topic, Game game, Model model) {
        Page waiting = new Page(Help.paragraphs("", "One moment…"), 0, Optional.of(topic));
        return Next.of(model.opening(waiting), new Effect.Ask(topic, game));
    }

    boolean awaits(Effect.Topic topic) {
        return awaited.isPresent() && awaited.get() == topic;
    }

    @Override
    public Next update(KeyEvent key, Model model) {
        if (key == Key.ENTER || key == Key.TAB || key == Key.F1) {
            return Next.of(model.closingPanel());
        }
        Canvas canvas = new Canvas(model.scene());
        int page = Card.innerHeight(canvas.window());
        int last = Math.max(0, flow(canvas).height() - page);
        int moved = Card.moved(Typing.is(key, ' ') ? Key.PAGE_DOWN : key, Math.min(scroll, last), page, last);
        return Next.of(model.replacingPanel(new Page(report, moved, awaited)));
    }

    private Flow flow(Canvas canvas) {
        return new Flow(canvas, report.lines(), Card.innerWidth(canvas.window().width()));
    }

    @Override
    public void view(Canvas canvas, Model model) {
        Flow flow = flow(canvas);
        int height = Math.min(flow.height(), Card.innerHeight(canvas.window()));
        int first = Math.min(scroll, flow.height() - height);
        List<Footer.Hint> keys =
                height < flow.height() ? List.of(Footer.CLOSE, Footer.upDown(canvas, "scroll")) : List.of(Footer.CLOSE);
        Box inside = Card.draw(canvas, report.title(), flow.width(), height, keys);
        flow.draw(inside, first);
        Card.markHiddenRows(canvas, inside, first > 0, first + height < flow.height());
    }
}

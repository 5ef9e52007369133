package terminalwordle.games.wordle.lesson;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import terminalwordle.bridge.Raw;
import terminalwordle.engine.game.GameId;
import terminalwordle.engine.session.Chooser;
import terminalwordle.engine.session.Session;
import terminalwordle.frontend.Choice;
import terminalwordle.frontend.MenuEntry;
import terminalwordle.frontend.Request;
import terminalwordle.frontend.Step;
import terminalwordle.games.wordle.game.WordleGame;
import terminalwordle.games.wordle.presenter.WordlePresenter;
import terminalwordle.games.wordle.puzzle.EntryKinds;
import terminalwordle.messages.Problem;
import terminalwordle.messages.Report;
import terminalwordle.parsing.Range;
import terminalwordle.store.format.Entry;

/** Opens lessons where they were left, and offers the unfinished ones without their files. */
public final class SavedLessons {
    static final String SLOT_START = EntryKinds.LESSON + "-";

    private static final String NONE = "No lesson is unfinished. Start one with: wordle lesson FILE";

    /** Asks for a saved lesson, which starts again from its own cards once it is over. */
    private record FromItsSave(LessonPlan plan) implements Request {
        @Override
        public Step open(Session session) {
            return SavedLessons.open(plan, OptionalLong.empty(), this, session);
        }
    }

    private SavedLessons() {}

    static Step open(LessonPlan plan, OptionalLong seed, Request sequel, Session session) {
        // Any other game on a word file is practice, which is not saved. A lesson has to be.
        GameId id = GameId.counted(session.lottery().newId(Chooser.PLAYER).text());
        Optional<Lesson> saved = session.saved().resume(id, plan.slot(), entry -> Lesson.restore(entry, plan, sequel));
        if (saved.isPresent()) {
            return WordlePresenter.inPlay(saved.get());
        }
        WordleGame dealt = Lesson.start(id, plan, session.lottery().seed(seed), sequel);
        return WordlePresenter.inPlay(session.saved().dealt(dealt));
    }

    /** Returns the menu of unfinished lessons. */
    public static Choice menu() {
        return new Choice.WorkOut(session -> {
            List<MenuEntry> entries = unfinished(session);
            if (entries.isEmpty()) {
                return new Choice.Say(Raw.of(NONE));
            }
            return Choice.Submenu.of(Raw.of("Your lessons"), entries);
        });
    }

    /** Reads line mode's {@code :lessons}, which lists them or, with a number, opens that one. */
    public static Choice ofCommand(List<String> arguments) {
        return new Choice.WorkOut(session -> {
            List<MenuEntry> entries = unfinished(session);
            if (entries.isEmpty()) {
                return new Choice.Say(Raw.of(NONE));
            }
            if (!arguments.isEmpty()) {
                return entries.get(new Range(1, entries.size())
                                        .parseInt(Raw.of("the number of the lesson"), arguments.get(0))
                                - 1)
                        .choice();
            }
            List<Report.Line> lines = new ArrayList<>();
            for (MenuEntry entry : entries) {
                lines.add(Report.Line.text(Raw.of(":lessons " + (lines.size() + 1) + "  " + Raw.text(entry.label())
                        + ". " + Raw.text(entry.note()))));
            }
            return new Choice.Read(new Report(Raw.of("Your lessons"), lines));
        });
    }

    private static List<MenuEntry> unfinished(Session session) {
        List<MenuEntry> entries = new ArrayList<>();
        session.saved()
                .startingWith(SLOT_START)
                .forEach((slot, entry) -> entryFor(slot, entry, session).ifPresent(entries::add));
        entries.sort(Comparator.comparing(entry -> Raw.text(entry.label())));
        return entries;
    }

    private static Optional<MenuEntry> entryFor(String slot, Entry entry, Session session) {
        try {
            LessonPlan plan = LessonPlan.restore(slot, entry, session.now().toLocalDate());
            Request request = new FromItsSave(plan);
            return Optional.of(MenuEntry.of(
                    Raw.of(plan.name()),
                    Raw.of(Lesson.restore(entry, plan, request).counter()),
                    new Choice.Open(request)));
        } catch (Problem withoutCards) {
            return Optional.empty();
        }
    }
}

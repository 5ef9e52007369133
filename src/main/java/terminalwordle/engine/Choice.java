package terminalwordle.engine;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import terminalwordle.base.Report;
import terminalwordle.store.Setting;

/** What a menu's entry does. It holds no game, so it acts on the one in play at the moment of choosing. */
public sealed interface Choice {
    /** {@code sure} is when the player knows that this ends a practice game. */
    record Open(Request request, boolean sure) implements Choice {}

    /** Asks for some text, which makes the choice. Only the full screen needs it, since a line-mode command has arguments. */
    record Ask(String question, Function<String, Choice> then) implements Choice {}

    record Play(Move move) implements Choice {}

    record Show(Job job) implements Choice {}

    /** {@code headings} stand over the entries with their numbers. */
    record Submenu(String title, List<Report.Line> question, List<MenuEntry> entries, Map<Integer, String> headings)
            implements Choice, JobResult {
        public static Submenu of(String title, List<MenuEntry> entries) {
            return new Submenu(title, List.of(), entries, Map.of());
        }

        /** No comes first, so that a stray Enter does no harm. */
        public static Submenu yesOrNo(String question, Choice yes) {
            List<MenuEntry> answers = List.of(
                    MenuEntry.of("No", "", Basic.BACK_TO_GAME).on('n'),
                    MenuEntry.of("Yes", "", yes).on('y'));
            return new Submenu("", List.of(Report.Line.heading(question)), answers, Map.of());
        }
    }

    /** Gives a setting one of its choices, and then does something with that in force. */
    record Select(Setting<?> setting, String choice, Choice then) implements Choice {}

    /** Steps through a setting's choices. */
    record Change(Setting<?> setting) implements Choice {}

    enum Basic implements Choice {
        /** This and the next ask first, if anything is at stake. */
        NEW_GAME,
        GIVE_UP,
        RESTART,
        HELP,
        BACK_TO_GAME,
        QUIT
    }
}

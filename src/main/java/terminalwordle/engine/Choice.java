package terminalwordle.engine;

import java.util.List;
import terminalwordle.store.Setting;

/** What a menu's entry does. It holds no game, so it acts on the one in play at the moment of choosing. */
public sealed interface Choice {
    record Open(Request request) implements Choice {}

    record Play(Move move) implements Choice {}

    record Show(Job job) implements Choice {}

    record Submenu(String title, List<MenuEntry> entries) implements Choice, JobResult {}

    record Confirm(String question, Choice yes) implements Choice {}

    /** Steps through a setting's choices. */
    record Change(Setting<?> setting) implements Choice {}

    enum Basic implements Choice {
        /** Asks first, if the game is at stake. */
        NEW_GAME,
        RESTART,
        HELP,
        BACK_TO_GAME,
        QUIT
    }
}

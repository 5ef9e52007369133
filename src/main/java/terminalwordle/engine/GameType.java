package terminalwordle.engine;

import java.time.LocalDate;
import java.util.List;
import terminalwordle.store.Setting;

/** What a kind of game tells the engine about itself. */
public interface GameType {
    String title();

    List<Setting<?>> settings();

    List<MenuEntry> menu(MenuEntry.Section section);

    List<LineCommand> lineCommands();

    Scoreboard scoreboard(LocalDate today);
}

package terminalwordle.games.scrabble;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import terminalwordle.bridge.Raw;
import terminalwordle.command.Command;
import terminalwordle.engine.statistics.Scoreboard;
import terminalwordle.engine.statistics.Tally;
import terminalwordle.frontend.MenuEntry;
import terminalwordle.games.GameModule;
import terminalwordle.messages.Message;
import terminalwordle.settings.Setting;

/** Scrabble hands, as the rest of the program sees them. */
public final class ScrabbleModule implements GameModule {
    @Override
    public Message title() {
        return Raw.of("Scrabble hands");
    }

    @Override
    public List<Command> commands() {
        return List.of(new ScrabbleCommand());
    }

    @Override
    public List<Setting<?>> settings() {
        return List.of(ScrabbleRequest.HAND_SIZE);
    }

    @Override
    public List<MenuEntry> games() {
        return List.of(
                MenuEntry.game(
                        "scrabble", Raw.of("Scrabble hands"), Raw.of("words from your tiles"), ScrabbleRequest.alone()),
                MenuEntry.game(
                        "versus",
                        Raw.of("Scrabble duel"),
                        Raw.of("against the computer"),
                        ScrabbleRequest.againstComputer()));
    }

    @Override
    public Optional<Scoreboard> scoreboard(LocalDate today) {
        return Optional.of(new ScrabbleScoreboard(new Tally(0)));
    }
}

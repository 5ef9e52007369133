package terminalwordle.games.hangman;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import terminalwordle.bridge.Raw;
import terminalwordle.command.Command;
import terminalwordle.engine.statistics.Scoreboard;
import terminalwordle.engine.statistics.TallyPerLanguage;
import terminalwordle.frontend.MenuEntry;
import terminalwordle.games.GameModule;
import terminalwordle.messages.Message;

/** Hangman, as the rest of the program sees it. */
public final class HangmanModule implements GameModule {
    @Override
    public Message title() {
        return Raw.of("Hangman");
    }

    @Override
    public List<Command> commands() {
        return List.of(new HangmanCommand());
    }

    @Override
    public List<MenuEntry> games() {
        return List.of(
                MenuEntry.game("hangman", Raw.of("Hangman"), Raw.of("one letter at a time"), HangmanRequest.forOne(0)),
                MenuEntry.game(
                        "two-player",
                        Raw.of("Hangman for two"),
                        Raw.of("one types the secret"),
                        HangmanRequest.forTwo()));
    }

    @Override
    public Optional<Scoreboard> scoreboard(LocalDate today) {
        return Optional.of(new HangmanScoreboard(new TallyPerLanguage(HangmanGame.KIND)));
    }
}

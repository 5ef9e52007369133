package terminalwordle.games.wordle.race;

import java.util.List;
import terminalwordle.engine.Choice;
import terminalwordle.engine.Job;
import terminalwordle.engine.JobResult;
import terminalwordle.engine.LineCommand;
import terminalwordle.engine.MenuEntry;
import terminalwordle.engine.Session;
import terminalwordle.games.wordle.play.WordleMenus;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.games.wordle.rules.WordText;
import terminalwordle.words.Language;

/** The ways to a rival, in the menus and in line mode. */
public final class RaceMenus {
    public static final Choice CHALLENGE = new Choice.Show(new Job(
            "challenge",
            session ->
                    invite(Challenge.of(WordleMenus.lastGame(session).puzzle().wordle()), session)));

    private RaceMenus() {}

    public static List<MenuEntry> entries() {
        return List.of(
                MenuEntry.game(
                        "code",
                        "Play a challenge",
                        "paste a friend's message",
                        (factory, settings) -> Invitation.question()),
                MenuEntry.of("Send your last game", "for a friend to race", CHALLENGE),
                MenuEntry.of(
                        "Hide a word", "for a friend to find", new Choice.Ask("What is the word?", RaceMenus::hiding)),
                MenuEntry.game(
                        "race",
                        "Race the computer",
                        "easy, normal or best",
                        (factory, settings) -> RaceRequest.askingTheLevel()));
    }

    public static LineCommand lineCommand() {
        return new LineCommand(
                ":challenge",
                "send your last Wordle to a friend; :challenge WORD hides a word",
                false,
                words -> words.isEmpty() ? CHALLENGE : hiding(String.join(" ", words)));
    }

    private static Choice hiding(String typed) {
        return new Choice.Show(new Job("challenge " + typed, session -> {
            Language language = session.language();
            String word = WordText.read(language.alphabet().typed(typed), Rules.OWN_LENGTHS, language.alphabet());
            return invite(
                    new Challenge(word, Rules.STANDARD.withLength(word.length()).in(language)), session);
        }));
    }

    private static JobResult invite(Challenge challenge, Session session) {
        return session.share(Invitation.of(challenge, session.settings()));
    }
}

package terminalwordle.games.wordle;

import java.util.List;
import terminalwordle.bridge.Raw;
import terminalwordle.engine.session.Session;
import terminalwordle.frontend.Choice;
import terminalwordle.frontend.LineCommand;
import terminalwordle.frontend.MenuEntry;
import terminalwordle.frontend.Question;
import terminalwordle.frontend.Request;
import terminalwordle.games.wordle.challenge.Challenge;
import terminalwordle.games.wordle.challenge.Invitation;
import terminalwordle.games.wordle.game.LastGame;
import terminalwordle.games.wordle.notation.WordText;
import terminalwordle.games.wordle.race.ChallengeRequest;
import terminalwordle.games.wordle.race.RaceRequest;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.words.Language;
import terminalwordle.words.alphabet.Alphabet;

/** The ways to a rival, in the menus and in line mode. */
final class RaceMenus {
    private RaceMenus() {}

    static List<MenuEntry> entries() {
        Request challenge = session -> ChallengeRequest.askingTheCode();
        Choice hiding = new Choice.Ask(Question.of(Raw.of("What is the word?"), RaceMenus::hide));
        Request race = session -> RaceRequest.askingTheLevel();
        return List.of(
                MenuEntry.game("code", Raw.of("Play a challenge"), Raw.of("paste a friend's message"), challenge),
                MenuEntry.of(Raw.of("Send your last game"), Raw.of("for a friend to race"), LastGame.CHALLENGE),
                MenuEntry.of(Raw.of("Hide a word"), Raw.of("for a friend to find"), hiding),
                MenuEntry.game("race", Raw.of("Race the computer"), Raw.of("easy, normal or best"), race));
    }

    static LineCommand lineCommand() {
        String help = "send your last Wordle to a friend; :challenge WORD hides a word";
        return new LineCommand(":challenge", Raw.of(help), LineCommand.Purpose.LOOKS_BACK, RaceMenus::challengeCommand);
    }

    private static Choice challengeCommand(List<String> arguments) {
        if (arguments.isEmpty()) {
            return LastGame.CHALLENGE;
        }
        return hide(String.join(" ", arguments));
    }

    private static Choice hide(String typed) {
        return new Choice.WorkOut(session -> invite(typed, session));
    }

    private static Choice invite(String typed, Session session) {
        Language language = session.language();
        Alphabet alphabet = language.alphabet();
        String word = WordText.read(alphabet.typed(typed), Rules.OWN_LENGTHS, alphabet);
        Rules rules = Rules.STANDARD.withLength(word.length()).in(language);
        String invitation = Raw.text(Invitation.of(new Challenge(word, rules), session.settings()));
        return Choice.sharing(Raw.of(invitation), session);
    }
}

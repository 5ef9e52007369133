package terminalwordle.games.wordle.single;

import java.util.Optional;
import terminalwordle.engine.session.Chooser;
import terminalwordle.engine.session.Session;
import terminalwordle.frontend.Request;
import terminalwordle.frontend.Step;
import terminalwordle.games.wordle.game.WordleGame;
import terminalwordle.games.wordle.presenter.WordlePresenter;
import terminalwordle.games.wordle.puzzle.WordleSettings;
import terminalwordle.games.wordle.rules.Difficulty;
import terminalwordle.games.wordle.rules.PlayableWords;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.games.wordle.rules.Wordle;
import terminalwordle.games.wordle.wording.WordleWording;
import terminalwordle.messages.As;
import terminalwordle.words.Language;
import terminalwordle.words.WordFile;
import terminalwordle.words.WordLists;

/** What the requests for a game under Wordle's rules have in common. */
public interface WordleRequest extends Request {
    /** Returns the rules that were asked for. The player's settings may still change their language and difficulty. */
    Rules rules();

    /** Tells whether the player fixed the word, by a seed or by naming it, or left it to chance. */
    default Chooser chooser() {
        return Chooser.CHANCE;
    }

    @Override
    default Optional<WordFile.Reading> reading(WordLists words) {
        return new PlayableWords(words).reading(rules());
    }

    /** Returns the rules that were asked for, in the player's difficulty and language. */
    default Rules rulesInForce(Session session) {
        Language language = session.language(rules().language(), chooser());
        int length = rules().length();
        boolean needsBuiltInList =
                chooser() == Chooser.CHANCE && session.words().answerFile().isEmpty();
        if (needsBuiltInList && !language.hasAnswers(length)) {
            session.notices().add(SingleGameSays.PLAYED_IN_ENGLISH.with(language.title(), As.count(length)));
            language = Language.ENGLISH;
        }
        return rules().in(language).withDifficulty(session.settings().get(WordleSettings.HARD));
    }

    /** Gives a saved game the difficulty that is wanted now. A puzzle that is under way keeps its own. */
    static Step resumed(WordleGame game, Session session, Difficulty wanted) {
        Wordle wordle = game.puzzle().wordle();
        if (wordle.guesses().isEmpty() || wordle.over()) {
            return WordlePresenter.inPlay(game.withDifficulty(wanted));
        }
        WordleWording.postponed(wordle, wanted).ifPresent(session.notices()::add);
        return WordlePresenter.inPlay(game);
    }
}

package terminalwordle.games.hangman;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import terminalwordle.base.Problem;
import terminalwordle.engine.GameFactory;
import terminalwordle.engine.GameId;
import terminalwordle.engine.Question;
import terminalwordle.engine.Request;
import terminalwordle.engine.Step;
import terminalwordle.games.hangman.rules.Hangman;
import terminalwordle.store.Settings;
import terminalwordle.words.Alphabet;
import terminalwordle.words.FrozenLists;
import terminalwordle.words.Language;
import terminalwordle.words.Resources;
import terminalwordle.words.WordFile;
import terminalwordle.words.WordLists;

/** A game of Hangman to be played. {@code carried} is the points of the games before. */
record HangmanRequest(Language language, OptionalLong seed, Optional<String> secret, boolean twoPlayer, int carried)
        implements Request {
    static HangmanRequest usual(boolean twoPlayer, int carried) {
        return new HangmanRequest(Language.ENGLISH, OptionalLong.empty(), Optional.empty(), twoPlayer, carried);
    }

    @Override
    public Step open(GameFactory factory, Settings settings) {
        Language played = factory.language(language, seed.isPresent() || secret.isPresent(), settings);
        if (secret.isPresent()) {
            return new HangmanGame(
                    factory.newId(true), this, OptionalLong.empty(), Hangman.start(secret.get(), played), List.of());
        }
        if (twoPlayer) {
            return new Question("Player one, type the secret:", "", true, typed -> withSecret(typed, played));
        }
        GameId id = factory.newId(seed.isPresent());
        Optional<HangmanGame> saved = factory.saved().resume(id, HangmanGame.slot(played), HangmanGame::restore);
        if (saved.isPresent()) {
            return saved.get();
        }
        Optional<WordFile.Reading> own = reading(factory.words());
        List<String> secrets = own.isPresent() ? own.get().words() : Resources.lines(played.file("hangman.txt"));
        long number = factory.number(seed, HangmanGame.slot(played), secrets.size());
        Hangman hangman = Hangman.start(FrozenLists.pick(secrets, number), played);
        return factory.dealt(new HangmanGame(id, this, OptionalLong.of(number), hangman, List.of()));
    }

    private Request withSecret(String typed, Language played) {
        return new HangmanRequest(
                played, seed, Optional.of(Hangman.secretFrom(typed, played.alphabet())), twoPlayer, carried);
    }

    @Override
    public Optional<WordFile.Reading> reading(WordLists words) {
        return words.answerFile()
                .map(file -> file.phrases(
                                entry -> secretOrNothing(entry, words.language().alphabet()))
                        .requiring("usable secret"));
    }

    private static String secretOrNothing(String entry, Alphabet alphabet) {
        try {
            return Hangman.secretFrom(entry, alphabet);
        } catch (Problem unusable) {
            return "";
        }
    }
}

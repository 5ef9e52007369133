package terminalwordle.games.scrabble;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import terminalwordle.base.Problem;
import terminalwordle.engine.GameFactory;
import terminalwordle.engine.GameId;
import terminalwordle.engine.Question;
import terminalwordle.engine.Request;
import terminalwordle.engine.Step;
import terminalwordle.engine.Strength;
import terminalwordle.games.scrabble.rules.Dealer;
import terminalwordle.games.scrabble.rules.Tiles;
import terminalwordle.store.LanguageSetting;
import terminalwordle.store.Setting;
import terminalwordle.store.Settings;
import terminalwordle.words.Language;
import terminalwordle.words.WordFile;
import terminalwordle.words.WordLists;

/** A series of hands to be played. A count or a level that is left empty is asked for. */
record ScrabbleRequest(
        OptionalLong seed,
        OptionalInt hands,
        OptionalInt handSize,
        Optional<String> tiles,
        boolean versus,
        Optional<Strength> level,
        ScrabbleGame.Totals carried)
        implements Request {
    static final Setting<Integer> HAND_SIZE =
            Setting.oneOf(80, "hand-size", "Scrabble hand size", Tiles.HAND_SIZES.values(), 7);
    private static final int USUAL_HANDS = 3;

    static Request usual(boolean versus) {
        OptionalInt ask = OptionalInt.empty();
        return new ScrabbleRequest(
                OptionalLong.empty(), ask, ask, Optional.empty(), versus, Optional.empty(), ScrabbleGame.Totals.NONE);
    }

    @Override
    public Step open(GameFactory factory, Settings settings) {
        requireEnglish(factory.words().language());
        if (!settings.get(LanguageSetting.LANGUAGE).english()) {
            factory.tell("Scrabble hands are played in English.");
        }
        int usualSize = settings.get(HAND_SIZE);
        // A series is followed by one of the same hand size, unless the player has changed that setting meanwhile.
        if (factory.takeChange(HAND_SIZE) && handSize.isPresent()) {
            return withHandSize(usualSize).open(factory, settings);
        }
        GameId id = factory.newId(seed.isPresent() || tiles.isPresent());
        Optional<ScrabbleGame> saved = factory.saved().resume(id, ScrabbleGame.slot(versus), ScrabbleCodec::restore);
        if (saved.isPresent()
                && (saved.get().turns().size() > 1 || agreesWith(saved.get().setup()))) {
            factory.tellIfDifferent(hands, saved.get().setup().hands(), "hands");
            factory.tellIfDifferent(handSize, saved.get().setup().handSize(), "hands");
            if (level.orElse(Strength.BEST) != Strength.BEST
                    && level.get() != saved.get().setup().level()) {
                factory.tell("Continuing your unfinished hands at their own level.");
            }
            return saved.get();
        }
        if (versus && level.isEmpty() && !factory.piped()) {
            return Strength.question(this::withLevel);
        }
        if (handSize.isEmpty()) {
            return Question.number(
                    "How many tiles in a hand?", "the hand size", Tiles.HAND_SIZES, usualSize, this::withHandSize);
        }
        ScrabbleGame.Setup setup = new ScrabbleGame.Setup(
                factory.seed(seed),
                hands.orElse(1),
                handSize.getAsInt(),
                tiles,
                versus,
                level.orElse(Strength.BEST),
                carried);
        // Dealt before the question, so that a list that allows no hand is refused at once.
        ScrabbleGame game = ScrabbleGame.undealt(id, setup).deal(factory.words());
        int usual = tiles.isPresent() ? 1 : USUAL_HANDS;
        return hands.isPresent()
                ? factory.dealt(game)
                : Question.number("How many hands?", "the number of hands", ScrabbleGame.HANDS, usual, this::withHands);
    }

    static void requireEnglish(Language language) {
        if (!language.english()) {
            throw Problem.usage(
                    "Scrabble hands are played in English only, since the tiles and their values are English");
        }
    }

    private boolean agreesWith(ScrabbleGame.Setup setup) {
        return hands.orElse(setup.hands()) == setup.hands()
                && handSize.orElse(setup.handSize()) == setup.handSize()
                && level.orElse(setup.level()) == setup.level();
    }

    private Request withLevel(Strength chosen) {
        return new ScrabbleRequest(seed, hands, handSize, tiles, versus, Optional.of(chosen), carried);
    }

    private Request withHands(int count) {
        return new ScrabbleRequest(seed, OptionalInt.of(count), handSize, tiles, versus, level, carried);
    }

    private Request withHandSize(int size) {
        return new ScrabbleRequest(seed, hands, OptionalInt.of(size), tiles, versus, level, carried);
    }

    @Override
    public Optional<WordFile.Reading> reading(WordLists words) {
        return Dealer.ownWords(words);
    }
}

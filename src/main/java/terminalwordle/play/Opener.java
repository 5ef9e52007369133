package terminalwordle.play;

import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Supplier;
import terminalwordle.hangman.Hangman;
import terminalwordle.scrabble.Tiles;
import terminalwordle.store.Setting;
import terminalwordle.store.Settings;
import terminalwordle.store.Store;
import terminalwordle.wordle.Difficulty;
import terminalwordle.wordle.Rules;
import terminalwordle.wordle.Wordle;
import terminalwordle.words.Dice;
import terminalwordle.words.FrozenLists;
import terminalwordle.words.Problem;

/** Turns a request into a game: the saved one if there is one, else a new deal, or first a question. */
final class Opener {
    private final Store store;
    private final Keeper keeper;
    private final Lexicon lexicon;
    private final Supplier<ZonedDateTime> clock;
    private final Dice dice;
    private final Map<String, Integer> lastNumbers = new HashMap<>();

    Opener(Store store, Keeper keeper, Lexicon lexicon, Supplier<ZonedDateTime> clock, Dice dice) {
        this.store = store;
        this.keeper = keeper;
        this.lexicon = lexicon;
        this.clock = clock;
        this.dice = dice;
    }

    Opening open(Request request, Settings settings) {
        Difficulty difficulty = Session.difficulty(settings);
        if (request instanceof Request.Classic classic) {
            return classic(classic.rules().withDifficulty(difficulty), classic.seed());
        }
        if (request instanceof Request.GivenWord given) {
            Rules rules = given.challenge() ? given.rules() : given.rules().withDifficulty(difficulty);
            Puzzle.Origin origin = given.challenge() ? Puzzle.Origin.CHALLENGE : Puzzle.Origin.GIVEN;
            Request sequel = Request.classic(given.challenge() ? Rules.STANDARD : rules);
            return new Puzzle(ticket(true), origin, 0, Wordle.start(rules, List.of(given.word())), 0, sequel);
        }
        if (request instanceof Request.Daily daily) {
            return daily(daily.rules().withDifficulty(difficulty), daily.date());
        }
        if (request instanceof Request.ForMatch match) {
            return match(match, difficulty);
        }
        if (request instanceof Request.ForHangman hangman) {
            return hangman(hangman);
        }
        if (request instanceof Request.ForScrabble scrabble) {
            return scrabble(scrabble, Integer.parseInt(settings.get(Setting.HAND_SIZE)));
        }
        if (request instanceof Request.OwnTries own) {
            Rules rules = own.rules();
            return Question.number(
                    "How many tries?",
                    "the number of tries",
                    Rules.TRIES,
                    rules.tries(),
                    tries -> Request.classic(new Rules(rules.length(), tries, rules.boards(), rules.difficulty())));
        }
        return new Question(
                "What is the code?", "", false, code -> Challenge.fromCode(code).request());
    }

    private Game classic(Rules rules, OptionalLong seed) {
        boolean practice = seed.isPresent() || lexicon.own();
        List<String> answers = lexicon.answers(rules);
        String slot = Puzzle.slot(rules);
        Optional<Game> saved = practice ? Optional.empty() : keeper.claim(slot);
        if (saved.isPresent()) {
            return resumed(saved.get(), rules.difficulty());
        }
        Request sequel = new Request.Classic(rules, Request.following(seed));
        if (rules.absurd()) {
            return dealt(
                    new Puzzle(ticket(practice), Puzzle.Origin.ABSURD, 0, Wordle.start(rules, answers), 0, sequel));
        }
        long number = seed.isPresent() ? seed.getAsLong() : nextNumber(slot, Puzzle.count(rules, answers));
        return dealt(new Puzzle(
                ticket(practice), Puzzle.Origin.NUMBERED, number, Puzzle.numbered(rules, answers, number), 0, sequel));
    }

    private Game daily(Rules rules, Optional<LocalDate> wanted) {
        if (lexicon.own()) {
            throw Problem.usage("the daily is played on the built-in lists, not on a word file");
        }
        LocalDate today = clock.get().toLocalDate();
        LocalDate date = wanted.orElse(today);
        Dailies.requireOpen(date, today);
        Puzzle.Origin sitting = date.equals(today) ? Puzzle.Origin.DAILY : Puzzle.Origin.ARCHIVE;
        String slot = Variant.slug("daily-" + date, rules);
        Optional<Game> saved = keeper.finished(slot).or(() -> keeper.claim(slot));
        if (saved.isPresent() && saved.get() instanceof Puzzle puzzle) {
            return puzzle.over() ? puzzle : resumed(puzzle.withOrigin(sitting), rules.difficulty());
        }
        Wordle wordle = Dailies.deal(rules, lexicon.answers(rules), date);
        return new Puzzle(new Ticket(slot, false), sitting, Dailies.number(date), wordle, 0, Request.classic(rules));
    }

    private Opening match(Request.ForMatch request, Difficulty difficulty) {
        boolean practice = request.seed().isPresent() || lexicon.own();
        Match.Scoring scoring = request.scoring();
        Optional<Game> saved = practice ? Optional.empty() : keeper.claim(Match.slot(request.rules(), scoring));
        if (saved.isPresent() && saved.get() instanceof Match match && match.begun()) {
            noteIfDifferent(request.target(), match.target(), "match");
            return resumed(match, difficulty);
        }
        if (request.target().isEmpty()) {
            return Question.number(
                    "How many " + scoring.noun() + "?",
                    "the target",
                    Match.TARGETS,
                    scoring.usualTarget(),
                    target -> new Request.ForMatch(request.rules(), request.seed(), scoring, OptionalInt.of(target)));
        }
        long seed = request.seed().orElse(dice.nextSeed());
        return dealt(new Match(
                        ticket(practice),
                        request.rules(),
                        seed,
                        scoring,
                        request.target().getAsInt(),
                        List.of())
                .next(lexicon, difficulty));
    }

    private Opening hangman(Request.ForHangman request) {
        if (request.secret().isPresent()) {
            return new HangmanGame(
                    ticket(true),
                    request,
                    OptionalLong.empty(),
                    Hangman.start(request.secret().get()),
                    List.of());
        }
        if (request.twoPlayer()) {
            return new Question(
                    "Player one, type the secret:",
                    "",
                    true,
                    secret -> new Request.ForHangman(
                            request.seed(), Optional.of(Hangman.secretFrom(secret)), true, request.carried()));
        }
        boolean practice = request.seed().isPresent() || lexicon.own();
        Optional<Game> saved = practice ? Optional.empty() : keeper.claim(HangmanGame.KIND);
        if (saved.isPresent()) {
            return saved.get();
        }
        List<String> secrets = lexicon.secrets();
        long number =
                request.seed().isPresent() ? request.seed().getAsLong() : nextNumber(HangmanGame.KIND, secrets.size());
        return dealt(new HangmanGame(
                ticket(practice),
                request,
                OptionalLong.of(number),
                Hangman.start(FrozenLists.pick(secrets, number)),
                List.of()));
    }

    private Opening scrabble(Request.ForScrabble request, int usualSize) {
        boolean practice = request.seed().isPresent() || request.tiles().isPresent() || lexicon.own();
        Optional<Game> saved = practice ? Optional.empty() : keeper.claim(ScrabbleGame.slot(request.versus()));
        if (saved.isPresent() && saved.get() instanceof ScrabbleGame game) {
            if (game.moves().size() > 1
                    || (agrees(request.hands(), game.setup().hands())
                            && agrees(request.handSize(), game.setup().handSize()))) {
                noteIfDifferent(request.hands(), game.setup().hands(), "hands");
                noteIfDifferent(request.handSize(), game.setup().handSize(), "hands");
                return game;
            }
        }
        ScrabbleGame.Setup setup = new ScrabbleGame.Setup(
                request.seed().orElse(dice.nextSeed()),
                request.hands().orElse(1),
                request.handSize().orElse(usualSize),
                request.tiles(),
                request.versus(),
                request.carried());
        if (request.handSize().isEmpty()) {
            return Question.number(
                    "How many tiles in a hand?", "the hand size", Tiles.HAND_SIZES, usualSize, request::withHandSize);
        }
        // Dealt before the question, so that a list that allows no hand is refused at once.
        ScrabbleGame game = ScrabbleGame.start(ticket(practice), setup, lexicon);
        if (request.hands().isEmpty()) {
            return Question.number(
                    "How many hands?",
                    "the number of hands",
                    ScrabbleGame.HANDS,
                    request.tiles().isPresent() ? 1 : ScrabbleGame.USUAL_HANDS,
                    request::withHands);
        }
        return dealt(game);
    }

    private Game dealt(Game game) {
        keeper.save(game);
        return game;
    }

    /** A saved game keeps its difficulty once a guess is made. */
    private Game resumed(Game game, Difficulty wanted) {
        if (!(game instanceof WordleGame wordleGame) || wordleGame.puzzle().over()) {
            return game;
        }
        Wordle wordle = wordleGame.puzzle().wordle();
        if (wordle.guesses().isEmpty()) {
            return wordleGame.withDifficulty(wanted);
        }
        WordleWording.postponed(wordle, wanted).ifPresent(store.notices()::add);
        return game;
    }

    private static boolean agrees(OptionalInt wanted, int saved) {
        return wanted.orElse(saved) == saved;
    }

    private void noteIfDifferent(OptionalInt wanted, int saved, String what) {
        if (!agrees(wanted, saved)) {
            store.notices()
                    .add("Continuing your unfinished " + what + " as before; start a new game to change the numbers.");
        }
    }

    /** The lists are shuffled, so counting on from a random start repeats no word until all have come. */
    private int nextNumber(String name, int size) {
        Integer last = lastNumbers.get(name);
        int first = last == null ? dice.below(size) : (last + 1) % size;
        int number = lexicon.own() ? first : store.nextNumber(name, size, first);
        lastNumbers.put(name, number);
        return number;
    }

    private Ticket ticket(boolean practice) {
        return new Ticket(Long.toHexString(dice.next()), practice);
    }
}

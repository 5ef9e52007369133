package terminalwordle.games.scrabble;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import terminalwordle.base.Dice;
import terminalwordle.base.Lists;
import terminalwordle.base.Range;
import terminalwordle.base.Report;
import terminalwordle.base.Text;
import terminalwordle.engine.Game;
import terminalwordle.engine.GameId;
import terminalwordle.engine.Move;
import terminalwordle.engine.Outcome;
import terminalwordle.engine.Request;
import terminalwordle.engine.Statistics;
import terminalwordle.engine.Strength;
import terminalwordle.games.scrabble.rules.Dealer;
import terminalwordle.games.scrabble.rules.Hand;
import terminalwordle.games.scrabble.rules.Round;
import terminalwordle.games.scrabble.rules.Strategies;
import terminalwordle.games.scrabble.rules.Tiles;
import terminalwordle.games.scrabble.rules.Turn;
import terminalwordle.store.Entry;
import terminalwordle.store.Settings;
import terminalwordle.words.Alphabet;
import terminalwordle.words.Dictionary;
import terminalwordle.words.WordLists;

/** A series of Scrabble hands. {@code choosing} is when the player has asked to substitute, and has yet to say what. */
record ScrabbleGame(GameId id, Setup setup, List<Round> rounds, List<Turn> turns, boolean choosing) implements Game {
    static final Range HANDS = new Range(1, 100);
    static final String KIND = "scrabble";
    static final Move END_HAND = new Move.Enter(".");

    record Totals(int hands, int player, int computer) {
        static final Totals NONE = new Totals(0, 0, 0);
    }

    /** {@code tiles} are given for practice, in place of dealt ones. */
    record Setup(
            long seed,
            int hands,
            int handSize,
            Optional<String> tiles,
            boolean versus,
            Strength level,
            Totals carried) {}

    static ScrabbleGame undealt(GameId id, Setup setup) {
        return new ScrabbleGame(id, setup, List.of(), List.of(), false);
    }

    Round round() {
        return Lists.last(rounds);
    }

    @Override
    public Optional<String> question() {
        return switch (round().phase()) {
            case OFFERING_SUBSTITUTION -> choosing ? Optional.empty() : Optional.of(ScrabbleWording.SUBSTITUTE);
            case OFFERING_REPLAY -> Optional.of(ScrabbleWording.REPLAY);
            case PLAYING, DONE -> Optional.empty();
        };
    }

    @Override
    public Outcome apply(Move move, WordLists words, Settings settings) {
        if (move instanceof Move.Answer answer && round().phase() != Round.Phase.PLAYING) {
            return Outcome.of(answered(answer.yes()));
        }
        if (move instanceof Move.Enter enter && question().isEmpty()) {
            String entry = Alphabet.ENGLISH.typed(enter.text());
            return choosing ? substitute(entry) : lay(entry, words.everyWord());
        }
        if (move == Move.Basic.GIVE_UP || move == Move.Basic.ABANDON) {
            ScrabbleGame left = giveUp(words.everyWord());
            return Outcome.of(left, move == Move.Basic.ABANDON ? ScrabbleWording.total(left.totals()) : "");
        }
        return move == Move.Basic.NEXT
                ? Outcome.of(deal(words))
                : Outcome.of(this, move == Move.Basic.HINT ? ScrabbleWording.NO_HINTS : "");
    }

    ScrabbleGame deal(WordLists words) {
        Dice dice = Dice.stream(setup.seed(), 2L * rounds.size());
        return with(
                Turn.Kind.DEAL,
                setup.tiles().isPresent()
                        ? setup.tiles().get()
                        : Dealer.deal(setup.handSize(), Dealer.dealtWords(words), dice));
    }

    private ScrabbleGame answered(boolean yes) {
        if (round().phase() == Round.Phase.OFFERING_REPLAY) {
            return with(yes ? Turn.Kind.REPLAY : Turn.Kind.DONE, "");
        }
        return yes || choosing ? new ScrabbleGame(id, setup, rounds, turns, yes) : with(Turn.Kind.KEEP, "");
    }

    private Outcome substitute(String letter) {
        if (!round().canSubstitute(letter)) {
            return new Outcome.Refused(ScrabbleWording.cannotSubstitute(letter));
        }
        char drawn = Dealer.substitute(round().tiles(), Dice.stream(setup.seed(), 2L * rounds.size() - 1));
        return Outcome.of(
                with(Turn.Kind.SWAP, letter + drawn), Text.quoted(letter) + " became " + Text.quoted("" + drawn) + ".");
    }

    private Outcome lay(String word, Dictionary dictionary) {
        if (word.equals(".") || word.equals("!!")) {
            return Outcome.of(with(Turn.Kind.END, "").withComputersGo(dictionary));
        }
        if (word.isEmpty() || !Tiles.areTiles(word)) {
            return new Outcome.Refused(ScrabbleWording.ONLY_TILES);
        }
        if (round().taken(word)) {
            return new Outcome.Refused(ScrabbleWording.taken(word));
        }
        ScrabbleGame laid = with(Hand.isWord(word, dictionary) ? Turn.Kind.WORD : Turn.Kind.MISS, word);
        return Outcome.of(
                laid.withComputersGo(dictionary),
                ScrabbleWording.played(laid.round().hand()));
    }

    private ScrabbleGame withComputersGo(Dictionary dictionary) {
        boolean due = setup.versus()
                && round().phase() == Round.Phase.OFFERING_REPLAY
                && round().computer().isEmpty();
        return due
                ? with(
                        Turn.Kind.COMPUTER,
                        String.join(
                                ",",
                                Strategies.greedy(
                                        round().tiles(),
                                        round().hand(),
                                        dictionary,
                                        Commentary.vocabulary(setup.level(), dictionary))))
                : this;
    }

    /** Ends the series. The hand in play counts as it stands, and the computer still has its go. */
    private ScrabbleGame giveUp(Dictionary dictionary) {
        if (!setup.versus() || round().computer().isPresent()) {
            return with(Turn.Kind.GIVEUP, "");
        }
        ScrabbleGame kept = round().phase() == Round.Phase.OFFERING_SUBSTITUTION ? with(Turn.Kind.KEEP, "") : this;
        ScrabbleGame ended = kept.round().phase() == Round.Phase.PLAYING ? kept.with(Turn.Kind.END, "") : kept;
        return ended.withComputersGo(dictionary).with(Turn.Kind.GIVEUP, "");
    }

    ScrabbleGame with(Turn.Kind kind, String tiles) {
        Turn turn = new Turn(kind, tiles);
        return new ScrabbleGame(id, setup, turn.applyTo(rounds), Lists.plus(turns, turn), false);
    }

    boolean givenUp() {
        return Lists.last(turns).kind() == Turn.Kind.GIVEUP;
    }

    /** The totals so far, the hand in play and the series before this one included. */
    Totals totals() {
        int player = setup.carried().player();
        int computer = setup.carried().computer();
        for (Round round : rounds) {
            player += round.score();
            computer += round.computerScore();
        }
        return new Totals(setup.carried().hands() + rounds.size(), player, computer);
    }

    static String slot(boolean versus) {
        return versus ? KIND + "-versus" : KIND;
    }

    @Override
    public String slot() {
        return slot(setup.versus());
    }

    @Override
    public Stage stage() {
        boolean last = rounds.size() >= setup.hands() || givenUp();
        return round().phase() != Round.Phase.DONE ? Stage.PLAYING : last ? Stage.OVER : Stage.BETWEEN_PARTS;
    }

    @Override
    public boolean begun() {
        return rounds.size() > 1 || !round().goes().get(0).plays().isEmpty();
    }

    @Override
    public Entry entry() {
        return ScrabbleCodec.entry(this);
    }

    @Override
    public List<Entry> results() {
        return round().phase() == Round.Phase.DONE && !id.practice()
                ? List.of(ScrabbleCodec.lastHand(this))
                : List.of();
    }

    @Override
    public Request sequel() {
        OptionalLong seed = id.practice() ? Request.following(OptionalLong.of(setup.seed())) : OptionalLong.empty();
        OptionalInt size = OptionalInt.of(setup.handSize());
        return new ScrabbleRequest(
                seed,
                OptionalInt.of(setup.hands()),
                size,
                setup.tiles(),
                setup.versus(),
                Optional.of(setup.level()),
                totals());
    }

    @Override
    public String stakes(Move move, Statistics statistics) {
        return setup.versus()
                ? "The series ends, and the computer wins it."
                : "The series ends with the points that you have.";
    }

    @Override
    public Report help() {
        return ScrabbleWording.help();
    }

    @Override
    public Optional<String> parting(Settings settings) {
        return over() ? Optional.of(ScrabbleWording.total(totals())) : Optional.empty();
    }

    @Override
    public void warmUp(WordLists words) {
        words.dictionary().load(round().tiles().length());
    }
}

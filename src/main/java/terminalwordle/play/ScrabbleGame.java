package terminalwordle.play;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import terminalwordle.scrabble.Dealer;
import terminalwordle.scrabble.Hand;
import terminalwordle.scrabble.Round;
import terminalwordle.scrabble.Strategies;
import terminalwordle.scrabble.Tiles;
import terminalwordle.store.Entry;
import terminalwordle.words.Dice;
import terminalwordle.words.Dictionary;
import terminalwordle.words.Lists;
import terminalwordle.words.Range;
import terminalwordle.words.Text;

/**
 * A series of Scrabble hands. Each step is written down as a move that says what came of it, so that replaying a saved
 * game needs neither the dictionary nor the dice.
 */
public record ScrabbleGame(Ticket ticket, Setup setup, List<Round> rounds, List<String> moves) implements Game {
    public static final Range HANDS = new Range(1, 100);
    public static final int USUAL_HANDS = 3;

    static final String KIND = "scrabble";

    private static final String GIVE_UP = "giveup";

    public record Totals(int hands, int player, int computer) {
        public static final Totals NONE = new Totals(0, 0, 0);
    }

    /** {@code tiles} are given for practice, in place of dealt ones. */
    public record Setup(long seed, int hands, int handSize, Optional<String> tiles, boolean versus, Totals carried) {}

    static ScrabbleGame start(Ticket ticket, Setup setup, Lexicon lexicon) {
        return new ScrabbleGame(ticket, setup, List.of(), List.of()).deal(lexicon);
    }

    public Round round() {
        return Lists.last(rounds);
    }

    public ScrabbleGame deal(Lexicon lexicon) {
        String tiles = setup.tiles().isPresent()
                ? setup.tiles().get()
                : Dealer.deal(setup.handSize(), lexicon.dealtWords(), Dice.stream(setup.seed(), 2L * rounds.size()));
        return apply("deal:" + tiles);
    }

    public ScrabbleGame keepTiles() {
        return apply("keep");
    }

    public ScrabbleGame substitute(char letter) {
        return apply("swap:" + letter
                + Dealer.substitute(round().tiles(), Dice.stream(setup.seed(), 2L * rounds.size() - 1)));
    }

    /** Why a lower-case entry cannot be laid. That costs nothing. */
    public Optional<String> refusal(String entry) {
        if (entry.isEmpty() || !Tiles.areTiles(entry)) {
            return Optional.of(ScrabbleWording.ONLY_TILES);
        }
        return round().taken(entry) ? Optional.of(ScrabbleWording.taken(entry)) : Optional.empty();
    }

    public ScrabbleGame play(String word, Dictionary dictionary) {
        return apply((Hand.isWord(word, dictionary) ? "word:" : "miss:") + word).withComputersGo(dictionary);
    }

    public ScrabbleGame endGo(Dictionary dictionary) {
        return apply("end").withComputersGo(dictionary);
    }

    private ScrabbleGame withComputersGo(Dictionary dictionary) {
        return setup.versus() && round().phase() == Round.Phase.OFFERING_REPLAY
                ? apply("computer:" + String.join(",", Strategies.greedy(round().tiles(), round().hand(), dictionary)))
                : this;
    }

    public ScrabbleGame replay(boolean wanted) {
        return apply(wanted ? "replay" : "done");
    }

    /** Ends the series. The hand in play counts as it stands. */
    @Override
    public ScrabbleGame giveUp() {
        return over() ? this : apply(GIVE_UP);
    }

    private ScrabbleGame apply(String move) {
        int colon = move.indexOf(':');
        String detail = move.substring(colon + 1);
        if (!Tiles.areTiles(move.startsWith("computer:") ? detail.replace(",", "") : detail)) {
            throw new IllegalArgumentException("not tiles: " + move);
        }
        List<Round> changed = switch (colon < 0 ? move : move.substring(0, colon)) {
            case "deal" -> Lists.plus(rounds, Round.dealt(Tiles.handFrom(detail)));
            case "keep" -> withRound(round().keepTiles());
            case "swap" -> withRound(round().substitute(detail.charAt(0), detail.charAt(1)));
            case "word" -> withRound(round().play(detail, true));
            case "miss" -> withRound(round().play(detail, false));
            case "end" -> withRound(round().endGo());
            case "computer" -> withRound(round().computerPlays(Text.split(detail, ',')));
            case "replay" -> withRound(round().replay());
            case "done", GIVE_UP -> withRound(round().finish());
            default -> throw new IllegalArgumentException("unknown move " + move);
        };
        return new ScrabbleGame(ticket, setup, changed, Lists.plus(moves, move));
    }

    private List<Round> withRound(Round changed) {
        return Lists.withLast(rounds, changed);
    }

    /** The totals so far, the hand in play and the series before this one included. */
    public Totals totals() {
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
    public boolean over() {
        return round().phase() == Round.Phase.DONE
                && (rounds.size() == setup.hands() || Lists.last(moves).equals(GIVE_UP));
    }

    @Override
    public boolean begun() {
        return rounds.size() > 1 || !round().goes().get(0).plays().isEmpty();
    }

    @Override
    public Entry entry() {
        Totals carried = setup.carried();
        String facts = "seed=" + setup.seed() + " hands=" + setup.hands() + " size=" + setup.handSize() + " versus="
                + setup.versus() + " carried=" + carried.hands() + "," + carried.player() + "," + carried.computer();
        return new Entry(ticket.id(), KIND, "", facts, String.join(" ", moves), Entry.Result.OPEN, totals().player());
    }

    static ScrabbleGame restore(Entry entry) {
        List<String> carried = Text.split(entry.fact("carried"), ',');
        Setup setup = new Setup(
                Long.parseLong(entry.fact("seed")),
                HANDS.parseInt("hands", entry.fact("hands")),
                Tiles.HAND_SIZES.parseInt("size", entry.fact("size")),
                Optional.empty(),
                Boolean.parseBoolean(entry.fact("versus")),
                new Totals(
                        Integer.parseInt(carried.get(0)),
                        Integer.parseInt(carried.get(1)),
                        Integer.parseInt(carried.get(2))));
        ScrabbleGame game = new ScrabbleGame(new Ticket(entry.id(), false), setup, List.of(), List.of());
        for (String move : entry.moveList()) {
            game = game.apply(move);
        }
        return game;
    }

    /** Each hand is recorded by itself. It is lost only to a computer that scored more. */
    @Override
    public List<Entry> results() {
        if (round().phase() != Round.Phase.DONE || ticket.practice()) {
            return List.of();
        }
        String all = String.join(" ", moves);
        Entry.Result result = round().computerScore() > round().score() ? Entry.Result.LOST : Entry.Result.WON;
        return List.of(new Entry(
                ticket.part(rounds.size()).id(),
                KIND,
                "",
                "versus=" + setup.versus(),
                all.substring(all.lastIndexOf("deal:")),
                result,
                round().score()));
    }

    @Override
    public Request sequel() {
        OptionalLong seed = ticket.practice() ? Request.following(OptionalLong.of(setup.seed())) : OptionalLong.empty();
        return new Request.ForScrabble(
                seed,
                OptionalInt.of(setup.hands()),
                OptionalInt.of(setup.handSize()),
                setup.tiles(),
                setup.versus(),
                totals());
    }
}

package terminalwordle.play;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import terminalwordle.hangman.Hangman;
import terminalwordle.store.Entry;
import terminalwordle.words.Letters;
import terminalwordle.words.Lists;
import terminalwordle.words.Text;

/** A game of Hangman, with its moves and the points carried from the games before. */
public record HangmanGame(
        Ticket ticket, Request.ForHangman request, OptionalLong number, Hangman hangman, List<String> moves)
        implements Game {
    static final String KIND = "hangman";

    private static final String GIVE_UP = ":giveup";

    /** Stands for every entry that is no letter, so that none of the player's own text is stored. */
    private static final String NOT_A_LETTER = "?";

    public record Turn(HangmanGame game, Hangman.Outcome outcome, String message) {}

    public Turn guess(String entry) {
        Hangman.Turn turn = hangman.guess(entry);
        if (turn.outcome() == Hangman.Outcome.NOTHING) {
            return new Turn(this, turn.outcome(), "");
        }
        String move = turn.outcome() == Hangman.Outcome.NOT_A_LETTER ? NOT_A_LETTER : Letters.lower(Text.strip(entry));
        return new Turn(
                after(turn.game(), move), turn.outcome(), HangmanWording.outcome(turn.outcome(), move, hangman));
    }

    private HangmanGame after(Hangman changed, String move) {
        return new HangmanGame(ticket, request, number, changed, Lists.plus(moves, move));
    }

    public int total() {
        return request.carried() + hangman.score();
    }

    @Override
    public String slot() {
        return KIND;
    }

    @Override
    public boolean over() {
        return hangman.over();
    }

    @Override
    public boolean begun() {
        return !moves.isEmpty();
    }

    @Override
    public HangmanGame giveUp() {
        return over() ? this : after(hangman.giveUp(), GIVE_UP);
    }

    @Override
    public Entry entry() {
        String facts = "number=" + number.orElse(0) + " secret=" + hangman.secret() + " carried=" + request.carried();
        Entry.Result result = Entry.Result.of(over(), hangman.won());
        return new Entry(ticket.id(), KIND, "", facts, String.join(" ", moves), result, hangman.score());
    }

    static HangmanGame restore(Entry entry) {
        HangmanGame game = new HangmanGame(
                new Ticket(entry.id(), false),
                new Request.ForHangman(
                        OptionalLong.empty(), Optional.empty(), false, Integer.parseInt(entry.fact("carried"))),
                OptionalLong.of(Long.parseLong(entry.fact("number"))),
                Hangman.start(Hangman.secretFrom(entry.fact("secret"))),
                List.of());
        for (String move : entry.moveList()) {
            game = move.equals(GIVE_UP) ? game.giveUp() : game.guess(move).game();
        }
        return game;
    }

    @Override
    public List<Entry> results() {
        return over() && !ticket.practice() ? List.of(entry()) : List.of();
    }

    @Override
    public Request sequel() {
        return new Request.ForHangman(
                Request.following(request.seed()), Optional.empty(), request.twoPlayer(), total());
    }
}

package terminalwordle.games.scrabble;

import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import terminalwordle.base.Letters;
import terminalwordle.base.Range;
import terminalwordle.base.Text;
import terminalwordle.engine.GameId;
import terminalwordle.engine.Strength;
import terminalwordle.games.scrabble.rules.Round;
import terminalwordle.games.scrabble.rules.Tiles;
import terminalwordle.games.scrabble.rules.Turn;
import terminalwordle.store.Entry;

/** A series as it is stored. */
final class ScrabbleCodec {
    private static final Range COUNTS = new Range(0, Integer.MAX_VALUE);

    private ScrabbleCodec() {}

    static Entry entry(ScrabbleGame game) {
        ScrabbleGame.Setup setup = game.setup();
        ScrabbleGame.Totals carried = setup.carried();
        String facts = "seed=" + setup.seed() + " hands=" + setup.hands() + " size=" + setup.handSize() + " versus="
                + setup.versus() + " carried=" + carried.hands() + "," + carried.player() + "," + carried.computer()
                + level(setup);
        int score = game.totals().player();
        return new Entry(game.id().text(), ScrabbleGame.KIND, "", facts, moves(game), Entry.Result.OPEN, score);
    }

    /** Each hand is recorded by itself. It is lost by giving up, or to a computer that scored more. */
    static Entry lastHand(ScrabbleGame game) {
        Round round = game.round();
        String id = game.id().part(game.rounds().size()).text();
        String moves = moves(game).substring(moves(game).lastIndexOf("deal:"));
        Entry.Result result = Entry.Result.of(true, !game.givenUp() && round.score() >= round.computerScore());
        return new Entry(
                id,
                ScrabbleGame.KIND,
                "",
                "versus=" + game.setup().versus() + level(game.setup()),
                moves,
                result,
                round.score());
    }

    private static String level(ScrabbleGame.Setup setup) {
        return setup.level() == Strength.BEST ? "" : " level=" + setup.level().spelled();
    }

    private static String moves(ScrabbleGame game) {
        StringJoiner moves = new StringJoiner(" ");
        for (Turn turn : game.turns()) {
            boolean bare = turn.tiles().isEmpty() && turn.kind() != Turn.Kind.COMPUTER;
            moves.add(Letters.lower(turn.kind().name()) + (bare ? "" : ":" + turn.tiles()));
        }
        return moves.toString();
    }

    static ScrabbleGame restore(Entry entry) {
        List<Integer> carried = Text.split(entry.fact("carried"), ',').stream()
                .map(count -> COUNTS.parseInt("a total", count))
                .toList();
        Entry.require(carried.size() == 3 && !entry.moves().isBlank());
        ScrabbleGame.Setup setup = new ScrabbleGame.Setup(
                entry.number("seed", Range.SEEDS),
                (int) entry.number("hands", ScrabbleGame.HANDS),
                (int) entry.number("size", Tiles.HAND_SIZES),
                Optional.empty(),
                Boolean.parseBoolean(entry.fact("versus")),
                entry.fact("level").isEmpty() ? Strength.BEST : Entry.constant(entry.fact("level"), Strength.class),
                new ScrabbleGame.Totals(carried.get(0), carried.get(1), carried.get(2)));
        ScrabbleGame game = ScrabbleGame.undealt(new GameId(entry.id(), false), setup);
        for (String move : entry.moveList()) {
            String[] parts = move.split(":", 2);
            Turn turn = new Turn(Entry.constant(parts[0], Turn.Kind.class), parts.length == 2 ? parts[1] : "");
            Entry.require(turn.fits(game.rounds()));
            game = game.with(turn.kind(), turn.tiles());
        }
        return game;
    }
}

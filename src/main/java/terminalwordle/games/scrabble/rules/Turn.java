package terminalwordle.games.scrabble.rules;

import java.util.List;
import terminalwordle.base.Lists;
import terminalwordle.base.Text;

/** One step of a series, with what came of it, so that replaying it needs neither the dictionary nor the dice. */
public record Turn(Kind kind, String tiles) {
    public enum Kind {
        DEAL,
        KEEP,
        SWAP,
        WORD,
        MISS,
        END,
        COMPUTER,
        REPLAY,
        DONE,
        GIVEUP
    }

    /** Whether it can follow the rounds so far. */
    public boolean fits(List<Round> rounds) {
        Round.Phase phase =
                rounds.isEmpty() ? Round.Phase.DONE : Lists.last(rounds).phase();
        return Tiles.areTiles(kind == Kind.COMPUTER ? tiles.replace(",", "") : tiles)
                && switch (kind) {
                    case DEAL -> phase == Round.Phase.DONE;
                    case KEEP, SWAP ->
                        phase == Round.Phase.OFFERING_SUBSTITUTION && (kind == Kind.KEEP || tiles.length() == 2);
                    case WORD, MISS, END -> phase == Round.Phase.PLAYING;
                    case COMPUTER, REPLAY, DONE -> phase == Round.Phase.OFFERING_REPLAY;
                    case GIVEUP -> !rounds.isEmpty();
                };
    }

    public List<Round> applyTo(List<Round> rounds) {
        Round round = kind == Kind.DEAL ? Round.dealt(Tiles.handFrom(tiles)) : Lists.last(rounds);
        Round changed = switch (kind) {
            case DEAL -> round;
            case KEEP -> round.keepTiles();
            case SWAP -> round.substitute(tiles.charAt(0), tiles.charAt(1));
            case WORD, MISS -> round.play(tiles, kind == Kind.WORD);
            case END -> round.endGo();
            case COMPUTER -> round.computerPlays(Text.split(tiles, ','));
            case REPLAY -> round.replay();
            case DONE, GIVEUP -> round.finish();
        };
        return kind == Kind.DEAL ? Lists.plus(rounds, changed) : Lists.withLast(rounds, changed);
    }
}

package terminalwordle.games.scrabble.rules;

import java.util.List;
import terminalwordle.base.Lists;
import terminalwordle.base.Text;

/** One step of a series, with what came of it, so that replaying it needs neither the dictionary nor the dice. */
public record Turn(Kind kind, String tiles) {
    /** Saved games hold these names, so they must not change. */
    public enum Kind {
        /** A hand is dealt. The turn holds its tiles. */
        DEAL,
        /** The player declines to substitute. */
        KEEP,
        /** The player substitutes. The turn holds the old letter and then the new one. */
        SWAP,
        /** The player lays tiles that are in the dictionary. */
        WORD,
        /** The player lays tiles that are not in the dictionary. */
        MISS,
        /** The player ends a go with tiles left. */
        END,
        /** The computer has its go. The turn holds its words, with commas between them. */
        COMPUTER,
        /** The player accepts the replay. */
        REPLAY,
        /** The player declines the replay. */
        DONE,
        /** The player gives up the series. */
        GIVEUP
    }

    /** Whether this turn can follow the rounds so far. One that was read from a damaged file may not. */
    public boolean fits(List<Round> rounds) {
        if (!hasSoundTiles()) {
            return false;
        }
        if (rounds.isEmpty()) {
            return kind == Kind.DEAL;
        }
        Round.Phase phase = Lists.last(rounds).phase();
        return switch (kind) {
            case DEAL -> phase == Round.Phase.DONE;
            case KEEP -> phase == Round.Phase.OFFERING_SUBSTITUTION;
            case SWAP -> phase == Round.Phase.OFFERING_SUBSTITUTION && tiles.length() == 2;
            case WORD, MISS, END -> phase == Round.Phase.PLAYING;
            case COMPUTER, REPLAY, DONE -> phase == Round.Phase.OFFERING_REPLAY;
            case GIVEUP -> true;
        };
    }

    private boolean hasSoundTiles() {
        if (kind == Kind.DEAL) {
            return Tiles.isHand(tiles);
        }
        if (kind == Kind.COMPUTER) {
            return Tiles.areTiles(tiles.replace(",", ""));
        }
        return Tiles.areTiles(tiles);
    }

    /** A deal adds a round, and any other turn changes the last one. */
    public List<Round> applyTo(List<Round> rounds) {
        if (kind == Kind.DEAL) {
            return Lists.plus(rounds, Round.dealt(tiles));
        }
        Round round = Lists.last(rounds);
        Round changed = switch (kind) {
            case KEEP -> round.keepTiles();
            case SWAP -> round.substitute(tiles.charAt(0), tiles.charAt(1));
            case WORD -> round.play(tiles, Hand.Lookup.FOUND);
            case MISS -> round.play(tiles, Hand.Lookup.NOT_FOUND);
            case END -> round.endGo();
            case COMPUTER -> round.computerPlays(Text.split(tiles, ','));
            case REPLAY -> round.replay();
            case DONE, GIVEUP -> round.finish();
            case DEAL -> throw new IllegalStateException("a deal changes no round");
        };
        return Lists.withLast(rounds, changed);
    }
}

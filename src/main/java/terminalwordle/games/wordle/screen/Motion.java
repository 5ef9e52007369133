package terminalwordle.games.wordle.screen;

/** The animations, each a pure function of the milliseconds since it began. */
final class Motion {
    static final long FRAME = 16;
    static final long POP = 90;
    static final long SHAKE = 360;

    private static final long FLIP = 300;
    private static final long FLIP_SPREAD = 650;
    private static final long HOP = 170;
    private static final long HOP_SPREAD = 360;

    static final long REVEAL = FLIP + FLIP_SPREAD;
    static final long BOUNCE = HOP + HOP_SPREAD;

    private Motion() {}

    /** How far a refused row is pushed sideways. */
    static int shake(long elapsed) {
        return elapsed >= SHAKE ? 0 : elapsed / 60 % 2 == 0 ? -1 : 1;
    }

    /** How far one tile of a row has turned over: below 0 before it starts, and 1 or more when it is done. */
    static double flip(long elapsed, int place, int length) {
        return (double) (elapsed - delay(FLIP_SPREAD, place, length)) / FLIP;
    }

    /** How many rows one tile of a winning row is in the air. */
    static int bounce(long elapsed, int place, int length) {
        long own = elapsed - delay(HOP_SPREAD, place, length);
        return own >= 0 && own < HOP ? 1 : 0;
    }

    private static long delay(long spread, int place, int length) {
        return spread * place / Math.max(1, length - 1);
    }
}

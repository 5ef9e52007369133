package terminalwordle.games.wordle.solver;

/** The tries that some answers take and the games that they lose, each summed by the answers' chances. */
public record Cost(double tries, double losses) {
    /** What losing a game weighs, in tries. It is far more than a guess can save, so not losing comes first. */
    public static final double LOSS = 15;

    Cost plus(Cost other) {
        return new Cost(tries + other.tries, losses + other.losses);
    }

    public double total() {
        return tries + LOSS * losses;
    }
}

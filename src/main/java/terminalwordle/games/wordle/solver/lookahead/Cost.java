package terminalwordle.games.wordle.solver.lookahead;

/**
 * The tries that some answers take, and the games that are lost on them. Each answer counts in proportion to its chance,
 * so over all the answers these are the tries to expect and the risk of losing.
 */
public record Cost(double tries, double losses) {
    Cost plus(Cost other) {
        return new Cost(tries + other.tries, losses + other.losses);
    }

    /** Returns the cost as one figure, if losing a game weighs so many tries. */
    public double total(double lossWeight) {
        return tries + lossWeight * losses;
    }
}

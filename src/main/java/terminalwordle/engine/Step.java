package terminalwordle.engine;

/** What a request leads to: a game, or a question that has to be answered first. */
public sealed interface Step permits Game, Question {}

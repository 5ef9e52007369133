package terminalwordle.play;

/** What a request leads to: a game, or a question that has to be answered first. */
public sealed interface Opening permits Game, Question {}

package terminalwordle.games.wordle.game;

import terminalwordle.engine.game.Reviewable;
import terminalwordle.games.wordle.challenge.Challenge;
import terminalwordle.games.wordle.challenge.Invitation;
import terminalwordle.games.wordle.puzzle.Puzzle;
import terminalwordle.games.wordle.puzzle.ShareText;
import terminalwordle.games.wordle.review.GuessReport;
import terminalwordle.games.wordle.review.Review;
import terminalwordle.games.wordle.review.ReviewReport;
import terminalwordle.messages.Message;
import terminalwordle.messages.Report;
import terminalwordle.words.WordLists;

/**
 * A Wordle to look back at.
 *
 * @param shareText the text to share, which in a match or a race tells of more than this one word
 */
public record FinishedWordle(Puzzle puzzle, Message shareText) implements Reviewable {
    public static FinishedWordle of(Puzzle puzzle) {
        return new FinishedWordle(puzzle, new ShareText(puzzle));
    }

    @Override
    public Report review(WordLists words, Message pointer) {
        return ReviewReport.of(Review.of(puzzle.wordle(), words), puzzle.hints(), pointer);
    }

    @Override
    public Report reviewOfMove(String number, WordLists words) {
        return new GuessReport(puzzle.rules().language()).of(Review.of(puzzle.wordle(), words), number);
    }

    @Override
    public Message invitation() {
        return Invitation.of(Challenge.of(puzzle.wordle()));
    }
}

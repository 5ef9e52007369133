package terminalwordle.games.wordle.match;

import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;
import terminalwordle.base.Text;
import terminalwordle.bridge.Raw;
import terminalwordle.games.wordle.puzzle.Puzzle;
import terminalwordle.games.wordle.puzzle.ShareText;
import terminalwordle.games.wordle.rules.Board;
import terminalwordle.games.wordle.rules.Wordle;
import terminalwordle.messages.Report;

/** What is said of a match as a whole. */
final class MatchText {
    private MatchText() {}

    static String rules(MatchTerms terms) {
        return switch (terms.scoring()) {
            case WINS -> "Match: reach " + Text.count(terms.target(), "win") + ". A loss costs nothing.";
            case POINTS ->
                "Match: reach " + Text.count(terms.target(), "point")
                        + ". A win scores 1, and 1 more for each try left.";
        };
    }

    static String counter(MatchTerms terms, int score) {
        return switch (terms.scoring()) {
            case WINS -> "Games won: " + score + "/" + terms.target();
            case POINTS -> "Points: " + score + "/" + terms.target();
        };
    }

    static Report summary(Match match) {
        List<Report.Line> lines = new ArrayList<>();
        for (Puzzle puzzle : match.puzzles()) {
            int number = lines.size() + 1;
            lines.add(Report.Line.of(
                    Report.words(Raw.of("Game " + number + ": ")),
                    Report.strong(Raw.of(spelledAnswers(puzzle.wordle()))),
                    Report.words(
                            Raw.of(", " + result(puzzle.wordle(), match.terms().scoring())))));
        }
        return new Report(Raw.of("You won the match!"), lines);
    }

    private static String spelledAnswers(Wordle wordle) {
        StringJoiner answers = new StringJoiner(", ");
        for (Board board : wordle.boards()) {
            answers.add(wordle.rules().language().spelled(board.answer()));
        }
        return answers.toString();
    }

    /** Returns words such as {@code lost} or {@code won in 2, 5 points}. */
    private static String result(Wordle wordle, Match.Scoring scoring) {
        StringJoiner result = new StringJoiner(", ");
        if (wordle.won()) {
            result.add("won in " + wordle.guesses().size());
        } else {
            result.add("lost");
        }
        if (scoring == Match.Scoring.POINTS) {
            result.add(Text.count(wordle.points(), "point"));
        }
        return result.toString();
    }

    /** Returns a finished match's result, and the score of each of its games, to paste into a chat. */
    static String share(Match match) {
        int hints = 0;
        StringJoiner scores = new StringJoiner("  ");
        for (Puzzle puzzle : match.puzzles()) {
            hints += puzzle.hints();
            scores.add(ShareText.score(puzzle.wordle()));
        }
        String total = switch (match.terms().scoring()) {
            case WINS -> Text.count(match.score(), "win");
            case POINTS -> Text.count(match.score(), "point");
        };
        String title = "Terminal Wordle Match: " + total + " in "
                + Text.count(match.puzzles().size(), "game");
        return ShareText.withNotes(title, match.terms().rules(), hints) + "\n\n" + scores;
    }
}

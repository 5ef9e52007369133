package terminalwordle.games.scrabble;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import terminalwordle.base.Lists;
import terminalwordle.base.Text;
import terminalwordle.bridge.Raw;
import terminalwordle.games.scrabble.rules.Hand;
import terminalwordle.games.scrabble.rules.Round;
import terminalwordle.messages.Report;

/** Words the scores of a hand for some width: each go with its points and words and, at the end, the best play. */
record HandScores(ScrabbleGame game, Optional<Recap> recap, int width) {
    static final int NAME_WIDTH = 8;
    static final String NO_POINTS_YET = "-";

    private static final int POINTS_WIDTH = 6;
    private static final int BAR_WIDTH = 12;
    private static final int NARROWEST_WITH_BARS = 56;
    private static final String GAP = "  ";

    /** This is shown until the real recap has been worked out. */
    private static final Recap PENDING = new Recap("…", Optional.empty(), "", List.of("Best possible: …"), false);

    /** Returns the lines of the goes that have been played or begun. */
    List<Report.Line> goes() {
        Round round = game.round();
        List<Report.Line> lines = new ArrayList<>(playersGo("You", round.firstGo()));
        if (round.computer().isPresent()) {
            lines.addAll(
                    go("Computer", round.computerScore(), recap.orElse(PENDING).computer()));
        }
        if (round.replaying()) {
            lines.addAll(playersGo("Replay", round.hand()));
        }
        return lines;
    }

    /** Returns a line for each go that may still follow. */
    List<Report.Line> goesToCome() {
        Round round = game.round();
        List<Report.Line> lines = new ArrayList<>();
        if (game.setup().versus() && round.computer().isEmpty()) {
            lines.add(goToCome("Computer", "plays next"));
        }
        if (!round.replaying() && round.phase() != Round.Phase.DONE) {
            lines.add(goToCome("Replay", "if you like"));
        }
        return lines;
    }

    /** Returns the best play and what it teaches, which are told only once the hand is done. */
    List<Report.Line> bestPlay() {
        if (game.round().phase() != Round.Phase.DONE) {
            return List.of();
        }
        return recap.orElse(PENDING).lines().stream()
                .map(each -> Report.Line.text(Raw.of(each)))
                .toList();
    }

    private List<Report.Line> playersGo(String name, Hand go) {
        return go(name, go.total(), ScrabbleWording.scores(go, word -> word));
    }

    /** Words that do not fit beside the points go on under themselves, so that the columns stay clear. */
    private List<Report.Line> go(String name, int points, String words) {
        String heading = heading(name, Integer.toString(points));
        List<Report.Piece> margin = new ArrayList<>(List.of(Report.strong(Raw.of(heading))));
        int marginWidth = heading.length();
        if (showsBars()) {
            margin.add(bar(points));
            margin.add(Report.words(Raw.of(GAP)));
            marginWidth += BAR_WIDTH + GAP.length();
        }
        List<Report.Line> lines = new ArrayList<>();
        for (String part : inRows(words, width - marginWidth)) {
            lines.add(new Report.Line(Lists.plus(margin, Report.words(Raw.of(part)))));
            margin = List.of(Report.words(Raw.of(" ".repeat(marginWidth))));
        }
        return lines;
    }

    /** Breaks a list such as {@code fix 117, at 8} only at its commas, so that each word keeps its points. */
    private static List<String> inRows(String words, int room) {
        if (words.isEmpty()) {
            return List.of("no words");
        }
        List<String> rows = new ArrayList<>();
        String row = "";
        for (String word : Text.split(words.replace(", ", ",\n"), '\n')) {
            String longer = (row + " " + word).strip();
            if (row.isEmpty() || longer.length() <= room) {
                row = longer;
            } else {
                rows.add(row);
                row = word;
            }
        }
        rows.add(row);
        return rows;
    }

    private static Report.Line goToCome(String name, String remark) {
        return Report.Line.text(Raw.of(heading(name, NO_POINTS_YET) + remark));
    }

    private static String heading(String name, String points) {
        return Text.padRight(name, NAME_WIDTH) + Text.padLeft(points, POINTS_WIDTH) + GAP;
    }

    private boolean showsBars() {
        return game.round().phase() == Round.Phase.DONE && width >= NARROWEST_WITH_BARS;
    }

    /** A full bar is the best play, so the bars stay empty until that is known. The go with the most points is marked. */
    private Report.Piece bar(int points) {
        Optional<Hand> best = recap.flatMap(Recap::best);
        if (best.isEmpty() || points == 0) {
            return new Report.Bar(0, BAR_WIDTH, false);
        }
        int highest = Math.max(game.round().score(), game.round().computerScore());
        int full = Math.max(highest, best.get().total());
        int length = Math.max(1, points * BAR_WIDTH / full);
        return new Report.Bar(length, BAR_WIDTH, points == highest);
    }
}

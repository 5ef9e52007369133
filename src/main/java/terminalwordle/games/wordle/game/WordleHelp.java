package terminalwordle.games.wordle.game;

import java.util.ArrayList;
import java.util.List;
import terminalwordle.base.Mark;
import terminalwordle.bridge.Raw;
import terminalwordle.engine.game.Wording;
import terminalwordle.games.wordle.rules.Clue;
import terminalwordle.games.wordle.rules.Difficulty;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.messages.Report;

/** The rules of Wordle, as the help tells them. */
final class WordleHelp {
    private static final String REPEATED_LETTERS =
            "A letter is coloured only as often as the word has it. WEDGE has one D, which the second D of DODGE claims:";

    private WordleHelp() {}

    static Report of(WordleGame game) {
        Rules rules = game.puzzle().rules();
        List<Report.Line> lines = new ArrayList<>();
        if (!game.clue().isEmpty()) {
            lines.add(Report.Line.heading(Raw.of("Clue: " + Raw.text(game.clue()))));
            lines.add(Report.Line.BLANK);
        }
        lines.add(Report.Line.text(Raw.of("Guess the hidden word. Each guess must be a word of " + rules.length()
                + " letters, and its colours show how close it was.")));
        lines.add(Report.Line.BLANK);
        lines.add(example("w", Mark.GREEN, "is in the word, in this place."));
        lines.add(example("o", Mark.YELLOW, "is in the word, in another place."));
        lines.add(example("r", Mark.GRAY, "is not in the word, or has no copy left."));
        lines.add(Report.Line.BLANK);
        lines.add(Report.Line.text(Raw.of(REPEATED_LETTERS)));
        Clue example = Clue.of("wedge", "dodge");
        lines.add(Report.Line.of(new Report.Example(example.guess(), example.marks())));
        for (String note : notes(game)) {
            lines.add(Report.Line.BLANK);
            lines.add(Report.Line.text(Raw.of(note)));
        }
        return new Report(Raw.of("How to play Wordle"), lines);
    }

    private static Report.Line example(String letter, Mark mark, String meaning) {
        return Report.Line.of(new Report.Example(letter, List.of(mark)), Report.words(Raw.of(" " + meaning)));
    }

    private static List<String> notes(WordleGame game) {
        Rules rules = game.puzzle().rules();
        List<String> notes = new ArrayList<>();
        if (rules.difficulty() == Difficulty.HARD) {
            notes.add("Hard mode: keep each placed letter where it is, and use every letter found.");
        }
        if (rules.difficulty() == Difficulty.STRICT) {
            notes.add("Strict mode: every guess must be a word that could still be the answer.");
        }
        if (rules.boards() > 1) {
            notes.add("Each guess plays on every unsolved board, and each key shows one colour per board.");
        }
        if (rules.absurd()) {
            notes.add("Absurd: no word is fixed. The game keeps as many words possible as it honestly can.");
        }
        notes.addAll(Raw.text(game.ownRules()));
        String missingKeys = Raw.text(Wording.withoutTheKeys(rules.alphabet()));
        if (!missingKeys.isEmpty()) {
            notes.add(missingKeys);
        }
        return notes;
    }
}

package terminalwordle.games.wordle.coach;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import terminalwordle.base.JsonObject;
import terminalwordle.base.Text;
import terminalwordle.bridge.Raw;
import terminalwordle.games.wordle.rules.Clue;
import terminalwordle.games.wordle.rules.ClueSheet;
import terminalwordle.games.wordle.rules.PlayableWords;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.messages.Problem;

/**
 * What the coach has to say after some clues.
 *
 * @param boards the words that fit each board, solved or not
 * @param problem why there is no advice, if the clues conflict
 */
public record Advice(
        ClueSheet sheet, List<Candidates> boards, List<Suggestion> suggestions, Optional<Problem> problem) {
    private static final int SUGGESTIONS = 5;
    private static final int LIKELIEST_IN_JSON = 20;

    /** A guess that was all green is the answer, whether or not the dictionary has it. */
    public static Advice after(ClueSheet sheet, PlayableWords lists, Rules rules) {
        List<String> won = new ArrayList<>();
        for (List<Clue> clues : sheet.boards()) {
            clues.stream().filter(Clue::solved).forEach(clue -> won.add(clue.guess()));
        }
        Vocabulary vocabulary = Vocabulary.elsewhere(lists, rules, won);
        List<Candidates> boards = new ArrayList<>();
        List<OpenBoard> open = new ArrayList<>();
        for (int board = 0; board < sheet.boards().size(); board++) {
            List<Clue> clues = sheet.boards().get(board);
            Candidates candidates = vocabulary.candidates(clues);
            if (candidates.size() == 0 && candidates.unnamed().words() == 0) {
                Problem conflict = conflict(vocabulary.conflict(clues), board, sheet);
                return new Advice(sheet, List.of(), List.of(), Optional.of(conflict));
            }
            boards.add(candidates);
            // A single board that is solved still has its word suggested, as scripts expect.
            if (!sheet.isSolved(board) || sheet.boards().size() == 1) {
                open.add(new OpenBoard(board, clues, candidates));
            }
        }
        List<Suggestion> suggestions = new Coach(vocabulary).suggestions(open, SUGGESTIONS);
        return new Advice(sheet, boards, suggestions, Optional.empty());
    }

    private static Problem conflict(List<Clue> clues, int board, ClueSheet sheet) {
        List<String> named = new ArrayList<>();
        for (Clue clue : clues) {
            named.add(clue.guess() + "=" + clue.pattern());
        }
        String where = "";
        if (sheet.boards().size() > 1) {
            where = "on board " + (board + 1) + ", ";
        }
        if (named.size() == 1) {
            return Problem.failure(Raw.of(where + "no word fits the clue " + named.get(0)));
        }
        return Problem.failure(
                Raw.of(where + "no word fits, because these clues conflict: " + Text.listed(named, "and")));
    }

    /** Returns the words that fit the first board, which is usually the only one. */
    public Candidates candidates() {
        return boards.get(0);
    }

    public JsonObject json() {
        List<JsonObject> guesses = new ArrayList<>();
        for (Suggestion guess : suggestions) {
            guesses.add(new JsonObject()
                    .with("word", guess.word())
                    .withDecimal("expectedGuesses", guess.expectedTries(), 4)
                    .withDecimal("risk", guess.risk(), 4));
        }
        JsonObject advice = new JsonObject().withObjects("suggestions", guesses);
        if (boards.size() == 1) {
            return words(candidates()).withMembersOf(advice).withMembersOf(chances(candidates()));
        }
        List<JsonObject> each = new ArrayList<>();
        for (int board = 0; board < boards.size(); board++) {
            Candidates candidates = boards.get(board);
            each.add(words(candidates).withMembersOf(chances(candidates)).with("solved", sheet.isSolved(board)));
        }
        return advice.withObjects("boards", each);
    }

    private static JsonObject words(Candidates candidates) {
        return new JsonObject().withStrings("candidates", candidates.alphabetical());
    }

    private static JsonObject chances(Candidates candidates) {
        List<JsonObject> likeliest = new ArrayList<>();
        for (Candidates.Candidate word : candidates.likeliest(LIKELIEST_IN_JSON)) {
            likeliest.add(new JsonObject().with("word", word.word()).withDecimal("chance", word.chance(), 6));
        }
        return new JsonObject()
                .with("widened", candidates.widened())
                .withObjects("likeliest", likeliest)
                .with("unnamed", candidates.unnamed().words());
    }
}

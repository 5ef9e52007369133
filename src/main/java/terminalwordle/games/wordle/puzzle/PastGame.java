package terminalwordle.games.wordle.puzzle;

import java.util.List;
import java.util.Optional;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.games.wordle.wording.WordleWording;
import terminalwordle.store.format.Entry;

/** A finished Wordle in the record. What a list shows of it is read straight from its entry, without a replay. */
public record PastGame(Entry entry) {
    public String date() {
        return entry.date();
    }

    public Rules rules() {
        return RulesCodec.from(entry);
    }

    public boolean logged() {
        return entry.kind().equals(EntryKinds.ELSEWHERE);
    }

    public boolean practice() {
        return PuzzleCodec.isPractice(entry) && !logged();
    }

    public List<String> guesses() {
        return entry.moveList().stream().filter(move -> !move.startsWith(":")).toList();
    }

    /** Returns the answers with commas between them. The absurd opponent's is not stored, and has to be played out. */
    public String answer() {
        if (rules().absurd()) {
            return puzzle().map(Puzzle::answers).orElse("");
        }
        return entry.fact("answers");
    }

    /** Returns one word for what sort of game it was. */
    public String kind() {
        if (!entry.fact("race").isEmpty()) {
            return "race";
        }
        return switch (PuzzleCodec.origin(entry)) {
            case NUMBERED -> practice() ? "practice" : "puzzle";
            case DAILY -> "daily";
            case ARCHIVE -> "archive";
            case ABSURD -> "absurd";
            case GIVEN -> "practice";
            case CHALLENGE -> "challenge";
            case ELSEWHERE -> "elsewhere";
        };
    }

    /** Returns the tries, such as {@code 4/6}, or {@code X/6} for a loss. */
    public String score() {
        String tries = entry.won() ? Integer.toString(entry.score()) : "X";
        if (rules().absurd()) {
            return tries;
        }
        return tries + "/" + rules().tries();
    }

    /** Tells whether it is a game of five English letters and six tries, with a guess in it, which the coach follows. */
    public boolean standard() {
        Rules rules = rules();
        return entry.score() > 0
                && !rules.absurd()
                && rules.language().english()
                && WordleWording.variant(rules).isEmpty();
    }

    /** Returns nothing if the entry's moves make no sense. */
    public Optional<Puzzle> puzzle() {
        return PuzzleCodec.tryToRestore(entry);
    }
}

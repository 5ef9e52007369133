package terminalwordle.games.wordle.rules;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import terminalwordle.base.Lists;

/** A game of Wordle. One guess plays on every unsolved board. */
public record Wordle(Rules rules, List<Board> boards, List<String> guesses, boolean givenUp) {

    /** Starts with one answer per board or, against the absurd opponent, with every possible answer. */
    public static Wordle start(Rules rules, List<String> answers) {
        List<Board> boards = new ArrayList<>();
        for (int i = 0; i < rules.boards(); i++) {
            if (rules.absurd()) {
                boards.add(Board.hiding(answers));
            } else {
                boards.add(Board.hiding(List.of(answers.get(i))));
            }
        }
        return new Wordle(rules.withLength(answers.get(0).length()), List.copyOf(boards), List.of(), false);
    }

    /** The first reason to refuse an entry, if there is one. The alphabet must already have folded its letters. */
    public Optional<Refusal> refusal(String entry, Predicate<String> isWord) {
        if (!rules.alphabet().spells(entry)) {
            return Optional.of(Refusal.Fault.NOT_LETTERS);
        }
        if (entry.length() < rules.length()) {
            return Optional.of(Refusal.Fault.TOO_SHORT);
        }
        if (entry.length() > rules.length()) {
            return Optional.of(Refusal.Fault.TOO_LONG);
        }
        if (!isWord.test(entry)
                && boards.stream().noneMatch(board -> board.answers().contains(entry))) {
            return Optional.of(Refusal.Fault.UNKNOWN_WORD);
        }
        for (Clue clue : clues()) {
            for (Demand demand : clue.demands(rules.difficulty())) {
                if (!demand.metBy(entry)) {
                    return Optional.of(new Refusal.IgnoresClue(demand));
                }
            }
        }
        return Optional.empty();
    }

    /** Plays a word that {@link #refusal} has let through, now or before the game was saved. */
    public Wordle guess(String word) {
        if (over() || word.length() != rules.length() || !rules.alphabet().spells(word)) {
            throw new IllegalArgumentException("cannot guess " + word);
        }
        List<Board> played = new ArrayList<>();
        for (Board board : boards) {
            played.add(board.guess(word));
        }
        return new Wordle(rules, List.copyOf(played), Lists.plus(guesses, word), false);
    }

    public Wordle giveUp() {
        if (over()) {
            return this;
        }
        return new Wordle(rules, boards, guesses, true);
    }

    /** The difficulty can be lowered until the end, but raised only before the first guess. */
    public Wordle withDifficulty(Difficulty wanted) {
        boolean lower = wanted.compareTo(rules.difficulty()) < 0;
        boolean allowed = !over() && (guesses.isEmpty() || lower);
        if (!allowed) {
            return this;
        }
        return new Wordle(rules.withDifficulty(wanted), boards, guesses, false);
    }

    /** The clues of the first board, which is usually the only one. */
    public List<Clue> clues() {
        return boards.get(0).clues();
    }

    /** The answer of the first board. */
    public String answer() {
        return boards.get(0).answer();
    }

    public boolean won() {
        for (Board board : boards) {
            if (!board.solved()) {
                return false;
            }
        }
        return true;
    }

    public boolean over() {
        return givenUp || won() || rules.isLastTry(guesses.size() - 1);
    }

    /** What the game adds to a match played for points. */
    public int points() {
        if (!won()) {
            return 0;
        }
        return rules.tries() - guesses.size() + 1;
    }

    /** The answer of each board. */
    public List<String> answers() {
        List<String> answers = new ArrayList<>();
        for (Board board : boards) {
            answers.add(board.answer());
        }
        return List.copyOf(answers);
    }
}

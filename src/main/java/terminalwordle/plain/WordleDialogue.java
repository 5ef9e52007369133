package terminalwordle.plain;

import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import terminalwordle.play.Coaching;
import terminalwordle.play.Dailies;
import terminalwordle.play.Game;
import terminalwordle.play.Match;
import terminalwordle.play.Puzzle;
import terminalwordle.play.Session;
import terminalwordle.play.Squares;
import terminalwordle.play.StatisticsReport;
import terminalwordle.play.WordleGame;
import terminalwordle.play.WordleWording;
import terminalwordle.wordle.Clue;
import terminalwordle.wordle.Difficulty;
import terminalwordle.wordle.Mark;
import terminalwordle.wordle.Wordle;
import terminalwordle.words.Letters;

/** A Wordle puzzle or match in line mode. */
final class WordleDialogue implements Dialogue {
    private final Output output;
    private final boolean piped;
    private final Session session;
    private WordleGame game;

    WordleDialogue(WordleGame game, Console console, Session session) {
        this.game = game;
        this.output = console.output();
        this.piped = console.piped();
        this.session = session;
    }

    @Override
    public Game game() {
        return game;
    }

    private Wordle wordle() {
        return game.puzzle().wordle();
    }

    @Override
    public void begin() {
        output.line(WordleWording.welcome(wordle().rules()));
        if (!piped) {
            output.line(String.join(" · ", WordleWording.facts(game.puzzle())) + " · :help lists the commands");
        }
        if (game instanceof Match match && match.games().size() == 1 && !wordle().over()) {
            output.line(match.counter(true));
        }
        if (!wordle().guesses().isEmpty()) {
            output.blankLine();
            guesses();
        }
        concludeIfOver();
    }

    @Override
    public String prompt() {
        output.blankLine();
        return WordleWording.attempt(wordle()) + ":";
    }

    @Override
    public void enter(String entry) {
        String word = Letters.lower(entry);
        Optional<String> refusal = game.puzzle().refusal(word, session.lexicon());
        if (refusal.isPresent()) {
            output.line(refusal.get());
            return;
        }
        move(game.with(game.puzzle().guess(word)));
        colours(wordle().guesses().size() - 1);
        concludeIfOver();
    }

    private void move(WordleGame changed) {
        game = changed;
        session.save(game);
    }

    private void colours(int row) {
        for (int board = 0; board < wordle().boards().size(); board++) {
            List<Clue> clues = wordle().boards().get(board).clues();
            if (row < clues.size()) {
                output.line(WordleWording.boardLabel(wordle(), board)
                        + output.squares().row(clues.get(row)));
            }
        }
    }

    private void concludeIfOver() {
        if (!wordle().over()) {
            return;
        }
        output.line(WordleWording.verdict(wordle()));
        if (game instanceof Match match) {
            output.line(match.counter(true));
            output.blankLine();
            if (match.over()) {
                output.report(WordleWording.summary(match));
            } else {
                move(match.next(session.lexicon(), Session.difficulty(session.settings())));
                begin();
            }
        } else if (!piped) {
            afterword(game.puzzle());
        }
    }

    private void afterword(Puzzle puzzle) {
        if (!puzzle.ticket().practice()) {
            output.blankLine();
            output.lines(StatisticsReport.card(session.statistics().around(puzzle)));
        }
        output.blankLine();
        output.line(output.squares().share(puzzle));
        session.untilNextDaily(puzzle).ifPresent(wait -> output.line("\n" + Dailies.countdown(wait)));
    }

    private void guesses() {
        for (int row = 0; row < wordle().guesses().size(); row++) {
            output.line("Guess " + (row + 1) + ": " + wordle().guesses().get(row));
            colours(row);
        }
        if (game instanceof Match match && !wordle().over()) {
            output.line(match.counter(true));
        }
    }

    @Override
    public void board() {
        guesses();
        for (int board = 0; board < wordle().boards().size(); board++) {
            for (Mark mark : List.of(Mark.GREEN, Mark.YELLOW, Mark.GRAY, Mark.NONE)) {
                StringJoiner letters = new StringJoiner(" ").setEmptyValue("none");
                for (char letter : Letters.ALPHABET.toCharArray()) {
                    if (wordle().boards()
                                    .get(board)
                                    .mark(letter, wordle().guesses().size())
                            == mark) {
                        letters.add(Letters.upper(letter));
                    }
                }
                output.line(
                        WordleWording.boardLabel(wordle(), board) + "Letters " + Squares.name(mark) + ": " + letters);
            }
        }
    }

    @Override
    public void hint() {
        move(game.with(game.puzzle().withHint()));
        output.line(Coaching.hint(game.puzzle(), session.lexicon()));
    }

    @Override
    public void giveUp() {
        move(game.giveUp());
        concludeIfOver();
    }

    @Override
    public void difficultyChanged() {
        if (!game.over()) {
            Difficulty wanted = Session.difficulty(session.settings());
            move(game.withDifficulty(wanted));
            WordleWording.postponed(wordle(), wanted).ifPresent(output::line);
        }
    }
}

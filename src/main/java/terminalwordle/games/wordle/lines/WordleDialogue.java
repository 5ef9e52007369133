package terminalwordle.games.wordle.lines;

import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import terminalwordle.base.Audience;
import terminalwordle.base.Lists;
import terminalwordle.base.Mark;
import terminalwordle.base.Text;
import terminalwordle.bridge.Raw;
import terminalwordle.engine.game.Move;
import terminalwordle.engine.game.Wording;
import terminalwordle.engine.session.Session;
import terminalwordle.frontend.Dialogue;
import terminalwordle.games.wordle.game.Ending;
import terminalwordle.games.wordle.game.OwnFigures;
import terminalwordle.games.wordle.game.Rival;
import terminalwordle.games.wordle.game.Standing;
import terminalwordle.games.wordle.game.WordleGame;
import terminalwordle.games.wordle.puzzle.Dailies;
import terminalwordle.games.wordle.record.TallyReport;
import terminalwordle.games.wordle.rules.Board;
import terminalwordle.games.wordle.rules.Clue;
import terminalwordle.games.wordle.rules.Wordle;
import terminalwordle.games.wordle.wording.WordleWording;
import terminalwordle.messages.Message;
import terminalwordle.output.Output;
import terminalwordle.output.Squares;

/** A game on a Wordle board, told in lines. A script that pipes its guesses in is told less than a person. */
public record WordleDialogue(WordleGame game, Output output, Session session) implements Dialogue {
    private static final List<Mark> BEST_MARK_FIRST = List.of(Mark.GREEN, Mark.YELLOW, Mark.GRAY, Mark.NONE);

    private boolean toAPerson() {
        return session.audience() == Audience.PERSON;
    }

    private Wordle wordle() {
        return game.puzzle().wordle();
    }

    @Override
    public void begin() {
        output.line(Raw.of(WordleWording.welcome(wordle().rules())));
        if (toAPerson()) {
            output.line(Raw.of(String.join(" · ", Raw.text(game.facts())) + " · :help lists the commands"));
            output.note(Wording.withoutTheKeys(wordle().rules().alphabet()));
            if (game.standing().isEmpty() && Ending.dailyWaits(game.puzzle(), session)) {
                output.line(Raw.of("Today's daily is waiting; :daily opens it."));
            }
        }
        Raw.text(game.openingLines()).forEach(each -> output.line(Raw.of(each)));
        tellClue();
        if (!wordle().guesses().isEmpty()) {
            output.blankLine();
            tellGuesses();
        }
        concludeIfOver();
    }

    @Override
    public Message prompt() {
        output.blankLine();
        return Raw.of(WordleWording.attempt(wordle()) + ":");
    }

    @Override
    public void moved(Move move) {
        if (move == Move.Basic.NEXT && toAPerson() && !game.welcomes()) {
            output.line(Raw.of(Raw.text(game.facts()).get(0) + ": "
                    + Text.count(wordle().rules().length(), "letter")));
            tellClue();
            return;
        }
        if (move == Move.Basic.NEXT) {
            begin();
            return;
        }
        if (move instanceof Move.Enter) {
            tellColours(wordle().guesses().size() - 1);
        }
        concludeIfOver();
    }

    @Override
    public void board() {
        tellClue();
        tellGuesses();
        for (int number = 0; number < wordle().boards().size(); number++) {
            Board board = wordle().boards().get(number);
            String label = Raw.text(WordleWording.boardLabel(wordle(), number));
            for (Mark mark : BEST_MARK_FIRST) {
                output.line(Raw.of(label + "Letters " + Squares.name(mark) + ": " + lettersWith(mark, board)));
            }
        }
    }

    @Override
    public boolean offersAnotherGame() {
        return toAPerson();
    }

    private String lettersWith(Mark mark, Board board) {
        int rows = wordle().guesses().size();
        StringJoiner letters = new StringJoiner(" ").setEmptyValue("none");
        for (char letter : wordle().rules().alphabet().letters().toCharArray()) {
            if (board.mark(letter, rows) == mark) {
                letters.add(wordle().rules().alphabet().capital(letter));
            }
        }
        return letters.toString();
    }

    private void tellClue() {
        if (!Raw.text(game.clue()).isEmpty()) {
            output.line(Raw.of("Clue: " + Raw.text(game.clue())));
        }
        if (game.shape().hasSigns()) {
            output.line(Raw.of("Pattern: " + game.shape().cells()));
        }
    }

    private void tellGuesses() {
        for (int row = 0; row < wordle().guesses().size(); row++) {
            output.line(Raw.of("Guess " + (row + 1) + ": " + wordle().guesses().get(row)));
            tellColours(row);
        }
        if (!wordle().over()) {
            game.standing().ifPresent(standing -> output.line(Raw.of(Raw.text(standing.counter()))));
        }
    }

    private void tellColours(int row) {
        for (int number = 0; number < wordle().boards().size(); number++) {
            List<Clue> clues = wordle().boards().get(number).clues();
            if (row < clues.size()) {
                Clue clue = clues.get(row);
                String colours =
                        output.squares().row(wordle().rules().alphabet().shown(clue.guess()), clue.marks());
                output.line(Raw.of(Raw.text(WordleWording.boardLabel(wordle(), number)) + colours));
            }
        }
        game.rival().ifPresent(rival -> tellRivalsColours(rival, row));
    }

    private void tellRivalsColours(Rival rival, int row) {
        if (row >= rival.matched().size()) {
            return;
        }
        Clue clue = rival.matched().get(row);
        String colours = output.squares().bare(clue.marks());
        if (clue.solved()) {
            output.line(Raw.of(rival.name() + ": " + colours + " (solved)"));
        } else {
            output.line(Raw.of(rival.name() + ": " + colours));
        }
    }

    private void concludeIfOver() {
        if (!wordle().over()) {
            return;
        }
        output.line(Raw.of(WordleWording.verdict(wordle())));
        if (toAPerson()) {
            concludeForAPerson(game.ending(session));
        } else {
            concludeForAScript();
        }
    }

    private void concludeForAScript() {
        Optional<Rival> rival = game.rival();
        if (rival.isPresent()) {
            compareWith(rival.get());
            game.figures(session.words()).forEach(each -> output.line(Raw.of(each)));
        }
        game.standing().ifPresent(this::tellStanding);
    }

    private void concludeForAPerson(Ending ending) {
        Optional<Rival> rival = game.rival();
        if (rival.isPresent()) {
            compareWith(rival.get());
            ending.figures().forEach(output::line);
        } else {
            List<String> sentences = Lists.joined(List.of(Raw.text(game.headline())), Raw.text(ending.figures()));
            output.note(Raw.of(String.join(" ", sentences).strip()));
        }
        ending.meanings().forEach(output::line);

        Optional<Standing> standing = game.standing();
        if (standing.isEmpty()) {
            tellAfterword(ending);
            return;
        }
        tellStanding(standing.get());
        if (game.over() && game.coached()) {
            tellShareText();
        }
    }

    private void compareWith(Rival rival) {
        tellWholeBoard("You", wordle());
        tellWholeBoard(rival.name(), rival.wordle());
        output.blankLine();
        output.line(Raw.of(Raw.text(game.headline())));
    }

    private void tellWholeBoard(String player, Wordle played) {
        output.blankLine();
        output.line(Raw.of(player));
        for (Clue clue : played.clues()) {
            output.guess(clue.guess(), clue.marks());
        }
    }

    private void tellStanding(Standing standing) {
        output.line(Raw.of(Raw.text(standing.counter())));
        output.blankLine();
        if (game.over()) {
            output.report(toAPerson() ? standing.summaryForAPerson() : standing.summary());
        }
    }

    private void tellShareText() {
        output.blankLine();
        output.line(game.shareText(session.settings(), Audience.PERSON));
    }

    /** Shows the record and the text to share, and says what the player can do next. */
    private void tellAfterword(Ending ending) {
        if (ending.record().isPresent()) {
            OwnFigures own = ending.record().get();
            output.blankLine();
            output.line(Raw.of(own.title()));
            if (wordle().boards().size() == 1) {
                output.lines(TallyReport.card(own.tally()));
            } else {
                // No game of several boards is won in a few tries, so its chart would be mostly zeros.
                output.lines(List.of(TallyReport.figures(own.tally())));
            }
            own.dailyStreak().ifPresent(each -> output.line(Raw.of(each)));
        }
        tellShareText();
        output.blankLine();
        ending.untilNextDaily().ifPresent(wait -> output.line(Raw.of(Dailies.countdown(wait))));

        StringJoiner suggestions = new StringJoiner(" ");
        suggestions.add(":review explains this game, and :share copies it.");
        if (ending.daily() != Ending.DailyNews.NONE) {
            suggestions.add(":daily opens today's puzzle.");
        }
        output.line(Raw.of(suggestions.toString()));
        if (game.challengeable()) {
            output.line(Raw.of(":challenge sends it to a friend."));
        }
    }
}

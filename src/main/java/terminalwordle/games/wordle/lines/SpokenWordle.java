package terminalwordle.games.wordle.lines;

import java.util.List;
import java.util.StringJoiner;
import terminalwordle.base.Audience;
import terminalwordle.base.Text;
import terminalwordle.bridge.Raw;
import terminalwordle.bridge.Speech;
import terminalwordle.bridge.SpokenLetters;
import terminalwordle.engine.game.Move;
import terminalwordle.engine.game.Wording;
import terminalwordle.engine.session.Session;
import terminalwordle.frontend.Dialogue;
import terminalwordle.games.wordle.game.Ending;
import terminalwordle.games.wordle.game.OwnFigures;
import terminalwordle.games.wordle.game.Rival;
import terminalwordle.games.wordle.game.Shape;
import terminalwordle.games.wordle.game.WordleGame;
import terminalwordle.games.wordle.puzzle.Dailies;
import terminalwordle.games.wordle.record.TallyReport;
import terminalwordle.games.wordle.rules.Board;
import terminalwordle.games.wordle.rules.Clue;
import terminalwordle.games.wordle.rules.HintedLetter;
import terminalwordle.games.wordle.rules.Wordle;
import terminalwordle.games.wordle.wording.KnownLetters;
import terminalwordle.games.wordle.wording.WordleWording;
import terminalwordle.messages.Message;
import terminalwordle.output.Output;
import terminalwordle.words.Spelling;

/** A game on a Wordle board, told to a listener. Nothing can be skimmed by ear, so all but the news waits for {@code :board}. */
public record SpokenWordle(WordleGame game, Output output, Session session) implements Dialogue {
    private Wordle wordle() {
        return game.puzzle().wordle();
    }

    @Override
    public void begin() {
        output.line(Raw.of(WordleWording.welcome(wordle().rules())));
        output.line(Raw.of(String.join(", ", Raw.text(game.facts())) + ". Type :help for the commands."));
        output.note(Wording.withoutTheKeys(wordle().rules().alphabet()));
        if (game.standing().isEmpty() && Ending.dailyWaits(game.puzzle(), session)) {
            output.line(Raw.of("Today's daily is waiting; :daily opens it."));
        }
        Raw.text(game.openingLines()).forEach(line -> output.line(Raw.of(Speech.scores(line))));
        if (wordle().over()) {
            conclude();
        } else if (wordle().guesses().isEmpty()) {
            tellClue();
        } else {
            board();
        }
    }

    @Override
    public Message prompt() {
        return Raw.of(Speech.scores(WordleWording.attempt(wordle())) + ":");
    }

    @Override
    public void moved(Move move) {
        if (move == Move.Basic.NEXT) {
            output.line(Raw.of("Next word: " + Text.count(wordle().rules().length(), "letter")));
            tellClue();
        } else if (wordle().over()) {
            conclude();
        } else if (move instanceof Move.Enter) {
            int row = wordle().guesses().size() - 1;
            output.line(Raw.of(SpokenColours.ofRow(wordle(), row)));
            game.rival().ifPresent(rival -> tellRivalsRow(rival, row));
        }
    }

    private void tellClue() {
        if (!Raw.text(game.clue()).isEmpty()) {
            output.line(Raw.of("Clue: " + Raw.text(game.clue())));
        }
        if (game.shape().hasSigns()) {
            String shape = SpokenLetters.spelled(game.shape().cells(), Shape.LETTER);
            output.line(Raw.of("Pattern: " + shape.replace("blank", "letter")));
        }
    }

    private void tellRivalsRow(Rival rival, int row) {
        if (row >= rival.matched().size()) {
            return;
        }
        Clue clue = rival.matched().get(row);
        if (clue.solved()) {
            output.line(Raw.of(rival.name() + ": solved"));
        } else {
            output.line(Raw.of(rival.name() + ": " + output.squares().bare(clue.marks())));
        }
    }

    private void conclude() {
        Ending ending = game.ending(session);
        output.line(Raw.of(WordleWording.verdict(wordle())));
        if (game.rival().isPresent()) {
            output.line(Raw.of(Raw.text(game.headline())));
        }
        boolean oneMeaning = wordle().boards().size() == 1;
        if (!Raw.text(game.clue()).isEmpty()) {
            output.line(Raw.of("Meaning: " + Raw.text(game.clue())));
        } else if (oneMeaning) {
            ending.meanings().forEach(output::line);
        }
        output.note(Raw.of(skillAndStreak(ending)));
        if (!game.over()) {
            return;
        }
        game.standing().ifPresent(standing -> output.line(standing.summary().title()));
        if (!oneMeaning) {
            output.line(Raw.of(":board gives the meanings."));
        } else if (game.coached()) {
            output.line(Raw.of(":review and :board tell more."));
        }
    }

    /** In a match or a lesson, the score takes the place of the streak. */
    private String skillAndStreak(Ending ending) {
        StringJoiner sentence = new StringJoiner("; ");
        Ending.review(wordle(), session.words())
                .filter(review -> game.coached())
                .ifPresent(review -> sentence.add("skill " + review.skill()));
        game.standing().ifPresent(standing -> sentence.add(Speech.scores(Raw.text(standing.counter()))));
        ending.record().filter(own -> own.tally().played() > 0).ifPresent(own -> sentence.add(streak(own)));
        if (sentence.length() == 0) {
            return "";
        }
        return Text.capitalised(sentence.toString());
    }

    private String streak(OwnFigures own) {
        int streak = own.tally().currentStreak();
        if (game.puzzle().origin().daily()) {
            return "your daily streak is " + streak;
        }
        return Text.count(streak, "win") + " in a row";
    }

    @Override
    public void board() {
        if (wordle().over()) {
            tellTheRestOfTheEnding();
            return;
        }
        tellClue();
        tellGuesses("Your guesses", wordle());
        for (int number = 0; number < wordle().boards().size(); number++) {
            tellWhatIsKnown(number);
        }
        for (int row = 0; row < wordle().guesses().size(); row++) {
            int told = row;
            game.rival().ifPresent(rival -> tellRivalsRow(rival, told));
        }
        game.standing().ifPresent(standing -> output.line(Raw.of(Speech.scores(Raw.text(standing.counter())))));
    }

    private void tellGuesses(String label, Wordle played) {
        List<String> guesses = new Spelling(played.rules().language(), Audience.PERSON).of(played.guesses());
        if (!guesses.isEmpty()) {
            output.line(Raw.of(label + ": " + String.join(", ", guesses)));
        }
    }

    private void tellWhatIsKnown(int number) {
        Board board = wordle().boards().get(number);
        String label = Raw.text(WordleWording.boardLabel(wordle(), number));
        if (board.solved()) {
            output.line(Raw.of(label + "solved"));
            return;
        }
        output.note(Raw.of(label));
        KnownLetters known = new KnownLetters(board.clues(), wordle().rules().alphabet());
        for (HintedLetter hinted : game.hintedLetters()) {
            if (hinted.board() == number) {
                known.learn(hinted.fact());
            }
        }
        known.sentences().forEach(output::line);
    }

    private void tellTheRestOfTheEnding() {
        Ending ending = game.ending(session);
        tellGuesses("Your guesses", wordle());
        game.rival().ifPresent(rival -> tellGuesses(rival.name(), rival.wordle()));
        ending.meanings().forEach(output::line);
        ending.figures().forEach(output::line);
        game.standing().ifPresent(standing -> output.report(standing.summaryForAPerson()));
        ending.record().filter(own -> own.tally().played() > 0).ifPresent(this::tellRecord);
        ending.untilNextDaily().ifPresent(wait -> output.line(Raw.of(Dailies.countdown(wait))));
    }

    private void tellRecord(OwnFigures own) {
        output.line(Raw.of(own.title()));
        output.lines(TallyReport.card(own.tally()));
        own.dailyStreak().ifPresent(each -> output.line(Raw.of(each)));
    }
}

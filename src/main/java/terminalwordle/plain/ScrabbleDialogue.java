package terminalwordle.plain;

import java.util.Optional;
import terminalwordle.play.Game;
import terminalwordle.play.ScrabbleGame;
import terminalwordle.play.ScrabbleWording;
import terminalwordle.play.Session;
import terminalwordle.play.Wording;
import terminalwordle.scrabble.Round;
import terminalwordle.scrabble.Strategies;
import terminalwordle.words.Dictionary;
import terminalwordle.words.Letters;
import terminalwordle.words.Text;

/** Scrabble hands in line mode. */
final class ScrabbleDialogue implements Dialogue {
    private final Console console;
    private final Output output;
    private final Session session;
    private final Dictionary dictionary;
    private ScrabbleGame game;
    private boolean choosingLetter;

    ScrabbleDialogue(ScrabbleGame game, Console console, Session session) {
        this.game = game;
        this.console = console;
        this.output = console.output();
        this.session = session;
        dictionary = session.lexicon().dictionary();
    }

    @Override
    public Game game() {
        return game;
    }

    @Override
    public void begin() {
        output.line(ScrabbleWording.WELCOME);
        if (game.begun()) {
            board();
        }
        concludeIfDone();
    }

    @Override
    public String prompt() {
        Round round = game.round();
        if (round.phase() == Round.Phase.OFFERING_REPLAY) {
            return Wording.yesOrNo(ScrabbleWording.REPLAY);
        }
        if (choosingLetter) {
            return ScrabbleWording.WHICH_LETTER;
        }
        output.blankLine();
        boolean offering = round.phase() == Round.Phase.OFFERING_SUBSTITUTION;
        if (offering) {
            output.line(ScrabbleWording.hand(game));
        }
        String tiles = Text.spacedOut(round.hand().tiles());
        output.line("Current hand: " + (output.ascii() ? tiles.replace("*", "wildcard") : tiles));
        return offering ? Wording.yesOrNo(ScrabbleWording.SUBSTITUTE) : "Enter a word, or . to end the hand:";
    }

    @Override
    public void enter(String typed) {
        String entry = Letters.lower(typed);
        if (game.round().phase() == Round.Phase.PLAYING) {
            play(entry);
        } else if (game.round().phase() == Round.Phase.OFFERING_REPLAY) {
            console.yesOrNo(entry).ifPresent(wanted -> move(game.replay(wanted)));
        } else if (choosingLetter) {
            substitute(entry);
        } else {
            Optional<Boolean> wanted = console.yesOrNo(entry);
            choosingLetter = wanted.orElse(false);
            if (wanted.isPresent() && !choosingLetter) {
                move(game.keepTiles());
            }
        }
        concludeIfDone();
    }

    private void substitute(String letter) {
        if (!game.round().canSubstitute(letter)) {
            output.line(ScrabbleWording.cannotSubstitute(letter));
            return;
        }
        String before = game.round().tiles();
        choosingLetter = false;
        move(game.substitute(letter.charAt(0)));
        output.line(ScrabbleWording.substituted(letter.charAt(0), before, game.round()));
    }

    private void play(String entry) {
        Optional<String> refusal = game.refusal(entry);
        if (entry.equals(".") || entry.equals("!!")) {
            move(game.endGo(dictionary));
        } else if (refusal.isPresent()) {
            output.line(refusal.get());
        } else {
            move(game.play(entry, dictionary));
            output.line(ScrabbleWording.played(game.round().hand()));
        }
        if (game.round().phase() == Round.Phase.OFFERING_REPLAY) {
            output.blankLine();
            output.line("The hand is over, with " + game.round().score() + " points.");
            game.round().computer().ifPresent(hand -> output.line(ScrabbleWording.computer(hand, dictionary)));
        }
    }

    private void move(ScrabbleGame changed) {
        game = changed;
        session.save(game);
    }

    private void concludeIfDone() {
        if (game.round().phase() != Round.Phase.DONE) {
            return;
        }
        output.blankLine();
        output.line(ScrabbleWording.handScore(game.round()));
        output.line(ScrabbleWording.best(Strategies.best(game.round().tiles(), dictionary), dictionary));
        if (game.setup().versus()) {
            output.line(ScrabbleWording.standings(game.totals()));
        }
        if (!game.over()) {
            move(game.deal(session.lexicon()));
            return;
        }
        output.blankLine();
        output.line(ScrabbleWording.total(game.totals()));
        if (game.setup().versus()) {
            output.line(ScrabbleWording.winner(game.totals()));
        }
    }

    @Override
    public void board() {
        output.line(
                ScrabbleWording.hand(game) + ". Total so far: " + game.totals().player() + " points.");
        game.round()
                .hand()
                .plays()
                .forEach(play -> output.line("\"" + play.word() + "\": " + play.points() + " points"));
        game.round().computer().ifPresent(hand -> output.line(ScrabbleWording.computer(hand, dictionary)));
    }

    @Override
    public void hint() {
        output.line(Wording.NO_HINTS);
    }

    @Override
    public void giveUp() {
        move(game.giveUp());
        concludeIfDone();
    }
}

package terminalwordle.tutorial;

import java.util.List;
import terminalwordle.base.Dice;
import terminalwordle.bridge.Raw;
import terminalwordle.engine.game.Game;
import terminalwordle.engine.game.Move;
import terminalwordle.engine.game.Outcome;
import terminalwordle.messages.Report;
import terminalwordle.settings.Settings;
import terminalwordle.words.WordLists;

/** Find the word that some shuffled letters spell. */
record Unscramble(String word, String shuffled, boolean ended) implements Game<Unscramble> {
    static Unscramble deal(List<String> words, Dice dice) {
        String word = words.get(dice.below(words.size()));
        StringBuilder shuffled = new StringBuilder();
        for (int place : dice.permutation(word.length())) {
            shuffled.append(word.charAt(place));
        }
        return new Unscramble(word, shuffled.toString(), false);
    }

    @Override
    public Stage stage() {
        return ended ? Stage.OVER : Stage.PLAYING;
    }

    @Override
    public Outcome<Unscramble> apply(Move move, WordLists words, Settings settings) {
        if (move == Move.Basic.HINT) {
            return Outcome.unchanged(Raw.of("It starts with " + word.charAt(0) + "."));
        }
        if (move == Move.Basic.GIVE_UP) {
            return Outcome.of(new Unscramble(word, shuffled, true), Raw.of("It was " + word + "."));
        }
        if (!(move instanceof Move.Enter enter)) {
            return Outcome.unchanged();
        }
        if (!enter.text().equalsIgnoreCase(word)) {
            return Outcome.refused(Raw.of("That is not it."));
        }
        return Outcome.of(new Unscramble(word, shuffled, true), Raw.of("You found it!"));
    }

    @Override
    public Report help() {
        return Report.paragraphs(Raw.of("How to play Unscramble"), Raw.of("Put the letters in order."));
    }
}

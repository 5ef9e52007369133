package terminalwordle.tutorial;

import java.util.List;
import terminalwordle.base.Dice;
import terminalwordle.engine.game.Game;
import terminalwordle.engine.game.Move;
import terminalwordle.engine.game.Outcome;
import terminalwordle.messages.Report;
import terminalwordle.settings.Settings;
import terminalwordle.words.WordLists;

/** Find the word that some shuffled letters spell. */
record Unscramble(String word, String shuffled, Game.Stage stage) implements Game<Unscramble> {
    static Unscramble deal(List<String> words, Dice dice) {
        String word = words.get(dice.below(words.size()));
        StringBuilder shuffled = new StringBuilder();
        for (int place : dice.permutation(word.length())) {
            shuffled.append(word.charAt(place));
        }
        return new Unscramble(word, shuffled.toString(), Stage.PLAYING);
    }

    @Override
    public Outcome<Unscramble> apply(Move move, WordLists words, Settings settings) {
        if (!(move instanceof Move.Enter enter)) {
            return Outcome.unchanged();
        }
        if (!enter.text().equalsIgnoreCase(word)) {
            return Outcome.refused(UnscrambleSays.WRONG);
        }
        return Outcome.of(new Unscramble(word, shuffled, Stage.OVER), UnscrambleSays.FOUND);
    }

    @Override
    public Report help() {
        return Report.paragraphs(UnscrambleSays.NAME, UnscrambleSays.AIM);
    }
}

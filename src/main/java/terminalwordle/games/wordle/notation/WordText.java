package terminalwordle.games.wordle.notation;

import java.util.List;
import java.util.Optional;
import terminalwordle.base.Text;
import terminalwordle.games.wordle.rules.Difficulty;
import terminalwordle.games.wordle.rules.Refusal;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.games.wordle.rules.Wordle;
import terminalwordle.games.wordle.wording.WordleWording;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.messages.Problem;
import terminalwordle.parsing.Range;
import terminalwordle.words.alphabet.Alphabet;

/** Words that a player wrote outside a game. Whatever makes no sense is refused with its cause. */
public final class WordText {
    private WordText() {}

    /** Turns what a player wrote into the word as it is played. */
    public static String read(String written, Range lengths, Alphabet alphabet) {
        String word = alphabet.fold(Text.strip(written));
        if (!alphabet.spells(word)) {
            throw Problem.usage(NotationSays.OTHER_LETTERS.with(As.quoted(written), alphabet.described()));
        }
        if (!lengths.contains(word.length())) {

            throw Problem.usage(wrongLength(written, word.length(), lengths));
        }
        return word;
    }

    private static Message wrongLength(String written, int letters, Range lengths) {
        Message word = As.quoted(written);
        Message least = As.count(lengths.min());
        if (lengths.min() == lengths.max()) {
            return NotationSays.WRONG_LENGTH.with(word, As.count(letters), least);
        }
        return NotationSays.LENGTH_OUT_OF_RANGE.with(word, As.count(letters), least, As.count(lengths.max()));
    }

    /**
     * Plays some written guesses in turn. They may come from a site with its own dictionary, so any word is taken, but
     * the other rules must hold.
     */
    public static Wordle replay(Wordle start, List<String> guesses) {
        Wordle game = start;
        for (String written : guesses) {
            String guess = read(written, game.rules().lengths(), game.rules().alphabet());
            if (game.over()) {
                throw Problem.usage(NotationSays.AFTER_THE_END.with(As.quoted(guess)));
            }
            Optional<Refusal> refusal = game.refusal(guess, word -> true);
            if (refusal.isPresent()) {
                throw Problem.usage(brokenMode(guess, refusal.get(), game.rules()));
            }
            game = game.guess(guess);
        }
        return game;
    }

    private static Message brokenMode(String guess, Refusal refusal, Rules rules) {
        Message cause = WordleWording.refusal(refusal, rules);
        if (rules.difficulty() == Difficulty.STRICT) {
            return NotationSays.BREAKS_STRICT_MODE.with(As.quoted(guess), cause);
        }
        return NotationSays.BREAKS_HARD_MODE.with(As.quoted(guess), cause);
    }
}

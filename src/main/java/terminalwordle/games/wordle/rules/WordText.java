package terminalwordle.games.wordle.rules;

import java.util.List;
import java.util.Optional;
import terminalwordle.base.Letters;
import terminalwordle.base.Problem;
import terminalwordle.base.Range;
import terminalwordle.base.Text;
import terminalwordle.words.Alphabet;

/** Words that a player wrote outside a game. Whatever makes no sense is refused with its cause. */
public final class WordText {
    private WordText() {}

    /** The word as it is played. */
    public static String read(String written, Range lengths, Alphabet alphabet) {
        String word = alphabet.fold(Text.strip(written));
        if (!alphabet.spells(word)) {
            throw Problem.usage(Text.quoted(written) + " must hold only the letters " + alphabet.described());
        }
        if (!lengths.contains(word.length())) {
            String wanted = lengths.min() + (lengths.min() == lengths.max() ? "" : " to " + lengths.max());
            throw Problem.usage(
                    Text.quoted(written) + " has " + Text.count(word.length(), "letter") + ", and needs " + wanted);
        }
        return word;
    }

    /** They may come from a site with its own dictionary, so any word is taken; but the rules must hold. */
    public static Wordle replay(Wordle start, List<String> guesses) {
        Wordle game = start;
        for (String written : guesses) {
            String guess = read(written, game.rules().lengths(), game.rules().alphabet());
            if (game.over()) {
                throw Problem.usage(Text.quoted(guess) + " comes after the game was over");
            }
            Optional<Refusal> refusal = game.refusal(guess, word -> true);
            if (refusal.isPresent()) {
                throw Problem.usage(Text.quoted(guess) + " breaks "
                        + Letters.lower(WordleWording.mode(game.rules().difficulty())) + ": "
                        + WordleWording.refusal(refusal.get(), game.rules()));
            }
            game = game.guess(guess);
        }
        return game;
    }
}

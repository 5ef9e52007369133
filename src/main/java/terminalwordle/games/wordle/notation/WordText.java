package terminalwordle.games.wordle.notation;

import java.util.List;
import java.util.Optional;
import terminalwordle.base.Letters;
import terminalwordle.base.Text;
import terminalwordle.bridge.Raw;
import terminalwordle.games.wordle.rules.Refusal;
import terminalwordle.games.wordle.rules.Wordle;
import terminalwordle.games.wordle.wording.WordleWording;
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
            throw Problem.usage(
                    Raw.of(Text.quoted(written) + " must hold only the letters " + Raw.text(alphabet.described())));
        }
        if (!lengths.contains(word.length())) {
            String letters = Text.count(word.length(), "letter");
            throw Problem.usage(Raw.of(Text.quoted(written) + " has " + letters + ", and needs " + described(lengths)));
        }
        return word;
    }

    private static String described(Range lengths) {
        if (lengths.min() == lengths.max()) {
            return Long.toString(lengths.min());
        }
        return lengths.min() + " to " + lengths.max();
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
                throw Problem.usage(Raw.of(Text.quoted(guess) + " comes after the game was over"));
            }
            Optional<Refusal> refusal = game.refusal(guess, word -> true);
            if (refusal.isPresent()) {
                String mode =
                        Letters.lower(Raw.text(WordleWording.mode(game.rules().difficulty())));
                String reason = Raw.text(WordleWording.refusal(refusal.get(), game.rules()));
                throw Problem.usage(Raw.of(Text.quoted(guess) + " breaks " + mode + ": " + reason));
            }
            game = game.guess(guess);
        }
        return game;
    }
}

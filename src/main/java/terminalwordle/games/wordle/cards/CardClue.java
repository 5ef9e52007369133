package terminalwordle.games.wordle.cards;

import java.util.Optional;
import terminalwordle.messages.Message;
import terminalwordle.words.Flashcard;
import terminalwordle.words.Language;
import terminalwordle.words.meanings.Meaning;

/** A card's clue or, if it has none, our own meaning of its entry. That takes a file, so it is looked up only once, and only if it is shown. */
final class CardClue {
    private final Flashcard card;
    private final Language language;
    private Optional<Flashcard> withOurMeaning = Optional.empty();

    CardClue(Flashcard card, Language language) {
        this.card = card;
        this.language = language;
    }

    synchronized Message withBlanks() {
        if (!card.clue().isEmpty()) {
            return card.question(language.alphabet());
        }
        if (withOurMeaning.isEmpty()) {
            withOurMeaning = Optional.of(Flashcard.restored(
                    card.written(),
                    card.shown(),
                    ourMeaning().map(Meaning::text).orElse(""),
                    language.alphabet()));
        }
        return withOurMeaning.get().clueWithBlanks(language.alphabet());
    }

    Optional<Meaning> ourMeaning() {
        return Meaning.ofWritten(card.written(), language);
    }
}

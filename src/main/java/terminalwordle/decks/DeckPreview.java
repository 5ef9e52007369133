package terminalwordle.decks;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import terminalwordle.command.Arguments;
import terminalwordle.frontend.Request;
import terminalwordle.messages.Message;
import terminalwordle.messages.Problem;
import terminalwordle.words.Deck;
import terminalwordle.words.Flashcard;
import terminalwordle.words.WordFile;
import terminalwordle.words.WordLists;
import terminalwordle.words.alphabet.Alphabet;
import terminalwordle.words.cells.ColumnChoice;

/**
 * What one reading of a deck gives.
 *
 * @param cards the first few
 * @param count the number of cards that the game would have
 * @param skipped the number of rows that it could not play
 * @param missingClues the number of cards without a clue, if others have one
 * @param obstacle says why the game cannot start with this reading, if it cannot
 */
record DeckPreview(
        ColumnChoice choice,
        List<Shown> cards,
        int count,
        int skipped,
        long missingClues,
        FirstRow firstRow,
        Optional<Message> obstacle) {
    static final int CARDS_SHOWN = 3;

    /** A card with its clue as the game would show it. */
    record Shown(Flashcard card, Message clue) {}

    enum FirstRow {
        HEADER,
        CARD,
        UNPLAYABLE
    }

    static DeckPreview of(ColumnChoice choice, Arguments arguments, Function<Arguments, Request> game) {
        try {
            return withCards(choice, arguments, game);
        } catch (Problem noCards) {
            FirstRow firstRow = choice.firstRowIsCard() ? FirstRow.UNPLAYABLE : FirstRow.HEADER;
            return new DeckPreview(choice, List.of(), 0, 0, 0, firstRow, Optional.of(noCards.sentence()));
        }
    }

    private static DeckPreview withCards(ColumnChoice choice, Arguments arguments, Function<Arguments, Request> game) {
        WordLists words = arguments.wordLists();
        WordFile file = words.answerFile().orElseThrow();
        Alphabet alphabet = words.language().alphabet();
        Deck deck = file.deck();
        List<Shown> cards = deck.cards().stream()
                .limit(CARDS_SHOWN)
                .map(card -> new Shown(card, card.question(alphabet)))
                .toList();
        WordFile.Reading reading = deck.reading();
        Optional<Message> obstacle = Optional.empty();
        try {
            reading = game.apply(arguments).reading(words).orElse(reading);
        } catch (Problem refusal) {
            obstacle = Optional.of(refusal.sentence());
        }
        int skipped = reading.unusable() + reading.otherLengths();
        return new DeckPreview(
                choice,
                cards,
                reading.words().size(),
                skipped,
                Deck.countMissingClues(deck.cards()),
                fate(choice, file, alphabet),
                obstacle);
    }

    private static FirstRow fate(ColumnChoice choice, WordFile file, Alphabet alphabet) {
        if (!choice.firstRowIsCard()) {
            return FirstRow.HEADER;
        }
        List<Flashcard> onlyTheFirst = new ArrayList<>();
        file.forEachRow((entry, clue) -> {
            if (onlyTheFirst.isEmpty()) {
                onlyTheFirst.add(Flashcard.of(entry, clue, alphabet));
            }
        });
        Flashcard first = onlyTheFirst.get(0);
        return first.playableIn(alphabet) && first.fits() ? FirstRow.CARD : FirstRow.UNPLAYABLE;
    }
}

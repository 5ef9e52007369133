package terminalwordle.decks;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import terminalwordle.command.Arguments;
import terminalwordle.command.Options;
import terminalwordle.engine.session.Session;
import terminalwordle.frontend.Dialogue;
import terminalwordle.frontend.InPlay;
import terminalwordle.frontend.Presenter;
import terminalwordle.frontend.Request;
import terminalwordle.frontend.Screen;
import terminalwordle.frontend.Step;
import terminalwordle.messages.Message;
import terminalwordle.messages.Problem;
import terminalwordle.output.Output;
import terminalwordle.store.Config;
import terminalwordle.widgets.Scene;
import terminalwordle.words.Deck;
import terminalwordle.words.WordFile;
import terminalwordle.words.WordLists;
import terminalwordle.words.cells.ColumnChoice;
import terminalwordle.words.layout.TableReading;

/**
 * The question about one deck. It tries readings out, and starts the game with the one that the player takes.
 *
 * @param game makes the request that a command line stands for
 */
record DeckQuestion(
        Arguments arguments, OpenedTable table, ChosenColumns memory, Config config, Function<Arguments, Request> game)
        implements Presenter<DeckPage> {

    DeckPreview preview(ColumnChoice choice) {
        return DeckPreview.of(choice, readingBy(choice), game);
    }

    int cardCount(ColumnChoice choice) {
        return deck(choice).map(deck -> deck.cards().size()).orElse(0);
    }

    boolean losesManyRows(ColumnChoice choice) {
        Optional<WordFile.Reading> reading = deck(choice).map(Deck::reading);
        int lost = reading.map(read -> read.unusable() + read.otherLengths()).orElse(0);
        return table.guess().columns() > 1 && TableReading.losesMany(lost, (long) lost + cardCount(choice));
    }

    private Optional<Deck> deck(ColumnChoice choice) {
        try {
            return readingBy(choice).wordLists().answerFile().map(WordFile::deck);
        } catch (Problem noCards) {
            return Optional.empty();
        }
    }

    /** The file has been read by the reader's own guess already, and a long one should not be read so twice. */
    private Arguments readingBy(ColumnChoice choice) {
        boolean asGuessed = DeckControl.areAlike(choice, table.guess().choice());
        return asGuessed ? arguments : arguments.readingBy(choice);
    }

    Request startingAt(DeckPreview preview) {
        return session -> new InPlay<>(new DeckPage(this, table.firstRow(), preview), this);
    }

    /** Returns the request for the game. The choice is remembered only once that has opened. */
    Request answeredBy(ColumnChoice choice) {
        return session -> {
            Arguments chosen = arguments.readingBy(choice);
            Request request = game.apply(chosen);
            WordLists words = chosen.wordLists().with(config.ownWords());
            List<Message> summaries = words.summaries(request.reading(words));
            Step step = session.useWordsFor(words, () -> request.open(session));
            summaries.forEach(session.notices()::addAgain);
            if (memory.keep(choice)) {
                session.notices().addAgain(DeckSays.CHOICE_REMEMBERED.with(Options.CHOOSE.named()));
            }
            return step;
        };
    }

    @Override
    public Screen<DeckPage> screen(DeckPage page, Scene scene) {
        return new DeckScreen(page, DeckControl.ENTRY);
    }

    @Override
    public Dialogue dialogue(DeckPage page, Output output, Session session) {
        return new DeckDialogue(page, output);
    }

    @Override
    public Request sequel(DeckPage page) {
        return startingAt(page.preview());
    }
}

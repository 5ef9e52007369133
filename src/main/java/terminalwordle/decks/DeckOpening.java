package terminalwordle.decks;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import terminalwordle.base.Audience;
import terminalwordle.command.Arguments;
import terminalwordle.command.Options;
import terminalwordle.frontend.Request;
import terminalwordle.messages.Message;
import terminalwordle.messages.Problem;
import terminalwordle.store.Store;
import terminalwordle.words.cells.ColumnChoice;
import terminalwordle.words.layout.TableReading;

/**
 * How a game's deck is opened: as the reader guesses, as the player once chose, or after a question.
 *
 * @param arguments the command line, whose deck is read as it should be
 * @param ready is opened before any card is read: the question that leads to the game, or a game whose cards were kept
 * @param remarks are told after what was read from the file
 */
public record DeckOpening(Arguments arguments, Optional<Request> ready, List<Message> remarks) {
    /** Each column that is tried for a playable card costs a reading of the whole file. */
    private static final int MOST_COLUMNS_TRIED = 12;

    public static DeckOpening unasked(Arguments arguments) {
        return new DeckOpening(arguments, Optional.empty(), List.of());
    }

    /** {@code game} makes the request that a command line stands for. */
    public static DeckOpening of(Arguments arguments, Store store, Audience player, Function<Arguments, Request> game) {
        if (player == Audience.SCRIPT
                && !arguments.has(Options.CHOOSE)
                && store.columns().entries().isEmpty()) {
            return unasked(arguments);
        }
        Optional<OpenedTable> table = OpenedTable.of(arguments);
        if (arguments.has(Options.CHOOSE)) {
            checkThatThereIsAChoice(arguments, table, player);
        }
        if (table.isEmpty()) {
            return unasked(arguments);
        }
        ChosenColumns memory = new ChosenColumns(table.get(), arguments, store);
        DeckQuestion question = new DeckQuestion(arguments, table.get(), memory, store.config(), game);
        Optional<ColumnChoice> recalled = memory.recalled();
        if (recalled.isPresent() && !arguments.has(Options.CHOOSE)) {
            memory.keep(recalled.get());
            Message remark = DeckSays.READ_AS_CHOSEN.with(Options.CHOOSE.named());
            return new DeckOpening(arguments.readingBy(recalled.get()), Optional.empty(), List.of(remark));
        }
        if (player == Audience.SCRIPT) {
            return unasked(arguments);
        }
        TableReading guess = table.get().guess();
        Optional<DeckPreview> shown =
                firstToShow(question, recalled.or(guess::likelier).orElse(guess.choice()));
        return new DeckOpening(arguments, shown.map(question::startingAt), List.of());
    }

    private static void checkThatThereIsAChoice(Arguments arguments, Optional<OpenedTable> table, Audience player) {
        arguments.exclude(Options.CHOOSE, DeckSays.EACH_CHOOSES_COLUMNS, Options.COLUMN, Options.CLUE);
        if (player == Audience.SCRIPT) {
            throw Problem.usage(DeckSays.CHOOSING_NEEDS_A_TERMINAL.with(
                    Options.CHOOSE.named(), Options.COLUMN.named(), Options.CLUE.named()));
        }
        if (table.isEmpty()) {
            throw Problem.usage(DeckSays.CHOOSING_NEEDS_A_TABLE.with(Options.CHOOSE.named()));
        }
    }

    /** Returns nothing if there is no need to ask, or no use in it, because the game will be refused in any case. */
    private static Optional<DeckPreview> firstToShow(DeckQuestion question, ColumnChoice choice) {
        Optional<ColumnChoice> better = betterThan(choice, question);
        if (better.isPresent()) {
            return better.map(question::preview);
        }
        if (!question.arguments().has(Options.CHOOSE)
                && !question.table().guess().inDoubt()
                && !question.losesManyRows(choice)) {
            return Optional.empty();
        }
        return Optional.of(question.preview(choice))
                .filter(preview -> preview.obstacle().isEmpty());
    }

    /** Looks for another reading if this one gives no card, or just one, as a Latin header over another script does. */
    private static Optional<ColumnChoice> betterThan(ColumnChoice choice, DeckQuestion question) {
        int cards = question.cardCount(choice);
        if (cards > 1) {
            return Optional.empty();
        }
        return othersThan(choice, question.table().guess()).stream()
                .filter(other -> question.cardCount(other) > cards)
                .findFirst();
    }

    /** The clue is the likeliest to be the other language, so its column is tried first. */
    private static List<ColumnChoice> othersThan(ColumnChoice choice, TableReading table) {
        List<ColumnChoice> others = new ArrayList<>();
        choice.clue().ifPresent(clue -> others.add(choice.swapped()));
        for (int column = 0; column < Math.min(MOST_COLUMNS_TRIED, table.columns()); column++) {
            if (column != choice.entry() && column != choice.clue().orElse(choice.entry())) {
                // What could not be played may well serve as the clue.
                others.add(new ColumnChoice(column, OptionalInt.of(choice.entry()), choice.firstRowIsCard()));
            }
        }
        return others;
    }
}

package terminalwordle.decks;

import java.util.ArrayList;
import java.util.List;
import terminalwordle.base.Text;
import terminalwordle.command.Options;
import terminalwordle.engine.game.Game;
import terminalwordle.engine.game.Move;
import terminalwordle.engine.game.Outcome;
import terminalwordle.frontend.Choice;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.messages.Problem;
import terminalwordle.messages.Report;
import terminalwordle.parsing.Range;
import terminalwordle.settings.Settings;
import terminalwordle.words.WordLists;
import terminalwordle.words.cells.ColumnChoice;

/**
 * The question about a deck, as far as it is the same in both front ends. It is no game, and is never saved.
 *
 * @param firstRow has a cell for each column
 */
record DeckPage(DeckQuestion asked, List<String> firstRow, DeckPreview preview) implements Game<DeckPage> {
    // These are typed in line mode, as the controls' words are.
    static final String SWAP = "swap";
    static final String NONE = "none";

    private static final int WIDEST_CELL = 24;

    ColumnChoice choice() {
        return preview.choice();
    }

    int columns() {
        return firstRow.size();
    }

    DeckPage with(ColumnChoice choice) {
        return new DeckPage(asked, firstRow, asked.preview(choice));
    }

    /** Returns the way on to the game. */
    Choice start() {
        return new Choice.OpenUnasked(asked.answeredBy(choice()));
    }

    @Override
    public Stage stage() {
        return Stage.PLAYING;
    }

    @Override
    public boolean isAPage() {
        return true;
    }

    @Override
    public Outcome<DeckPage> apply(Move move, WordLists words, Settings settings) {
        if (!(move instanceof Move.Enter entered)) {
            return Outcome.unchanged();
        }
        try {
            return Outcome.of(with(meantBy(entered.text())));
        } catch (Problem senseless) {
            return Outcome.refused(senseless.sentence());
        }
    }

    private ColumnChoice meantBy(String line) {
        String word = Text.before(line, ' ');
        String rest = Text.strip(line.substring(word.length()));
        if (means(word, SWAP)) {
            return choice().swapped();
        }
        for (DeckControl control : DeckControl.ALL) {
            if (!means(word, control.word())) {
                continue;
            }
            if (rest.isEmpty() || control == DeckControl.FIRST_ROW) {
                return control.stepped(choice(), 1, columns());
            }
            boolean noClue = control == DeckControl.CLUE && rest.equalsIgnoreCase(NONE);
            return control.set(choice(), noClue ? DeckControl.NO_CLUE : columnNamed(rest));
        }
        throw Problem.usage(DeckSays.NO_SUCH_CHANGE.with(As.quoted(line)));
    }

    /** A word may be typed as its first letter. */
    private static boolean means(String typed, String word) {
        return typed.equalsIgnoreCase(word) || typed.equalsIgnoreCase(word.substring(0, 1));
    }

    private int columnNamed(String name) {
        for (int column = 0; column < columns() && !Range.isDigits(name); column++) {
            if (firstRow.get(column).equalsIgnoreCase(name)) {
                return column;
            }
        }
        return new Range(1, columns()).parseInt(DeckSays.THE_COLUMN, name) - 1;
    }

    /** Returns the top cell of a column, which is its header or else an example of what it holds. */
    Message topOf(int column) {
        return As.cutTo(WIDEST_CELL, As.own(firstRow.get(column)));
    }

    Message count() {
        if (preview.missingClues() > 0) {
            Message cards = As.count(preview.count());
            Message missing = As.count(preview.missingClues());
            return preview.skipped() == 0
                    ? DeckSays.CARD_COUNT_WITH_MISSING_CLUES.with(cards, missing)
                    : DeckSays.CARD_COUNT_WITH_BOTH.with(cards, missing, As.count(preview.skipped()));
        }
        if (preview.skipped() == 0) {
            return DeckSays.CARD_COUNT.with(As.count(preview.count()));
        }
        return DeckSays.CARD_COUNT_WITH_SKIPPED.with(As.count(preview.count()), As.count(preview.skipped()));
    }

    /** Says what becomes of the first row, which it quotes by the chosen columns. */
    Message fateOfTheFirstRow() {
        List<Message> cells = new ArrayList<>(List.of(topOf(choice().entry())));
        choice().clue().ifPresent(clue -> cells.add(topOf(clue)));
        Message row = As.quoted(As.commas(cells));
        return switch (preview.firstRow()) {
            case HEADER -> DeckSays.FIRST_ROW_IS_A_HEADER.with(row);
            case CARD -> DeckSays.FIRST_ROW_IS_A_CARD;
            case UNPLAYABLE -> DeckSays.FIRST_ROW_IS_UNPLAYABLE.with(row);
        };
    }

    @Override
    public Report help() {
        return helpWith(DeckSays.ABOUT_THE_WORDS.with(
                As.typed(DeckControl.ENTRY.word()),
                As.typed(DeckControl.CLUE.word()),
                As.typed(NONE),
                As.typed(SWAP),
                As.typed(DeckControl.FIRST_ROW.word())));
    }

    /** Says how to change the reading, which depends on the front end, between what the page is for and what follows. */
    Report helpWith(Message ways) {
        Message afterwards =
                DeckSays.ABOUT_REMEMBERING.with(Options.CHOOSE.named(), Options.COLUMN.named(), Options.CLUE.named());
        return Report.paragraphs(DeckSays.YOUR_DECK, DeckSays.ABOUT_THE_PAGE, ways, afterwards);
    }
}

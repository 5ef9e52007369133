package terminalwordle.decks;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import terminalwordle.engine.game.Move;
import terminalwordle.frontend.Choice;
import terminalwordle.frontend.Dialogue;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.messages.Report;
import terminalwordle.messages.YesOrNo;
import terminalwordle.output.Output;

/** The question about a deck in line mode: the cards, and then a prompt for a change or for Enter alone. */
record DeckDialogue(DeckPage page, Output output) implements Dialogue {
    /** An entry and the start of its clue fit a line of 80 columns. */
    private static final int WIDEST_CLUE = 50;

    @Override
    public void begin() {
        List<Message> columns = new ArrayList<>();
        for (int column = 0; column < page.columns(); column++) {
            columns.add(DeckSays.COLUMN_WITH_ITS_TOP.with(As.count(column + 1L), page.topOf(column)));
        }
        output.line(
                DeckSays.COLUMNS_OF_THE_FILE.with(As.quoted(page.asked().table().name()), As.semicolons(columns)));
        board();
    }

    @Override
    public void board() {
        output.blankLine();
        output.line(reading());
        output.line(page.fateOfTheFirstRow());
        List<Report.Line> cards = new ArrayList<>();
        for (DeckPreview.Shown shown : page.preview().cards()) {
            cards.add(lineOf(shown));
        }
        output.lines(cards);
        page.preview().obstacle().ifPresent(output::line);
    }

    private Message reading() {
        Message entry = As.count(page.choice().entry() + 1L);
        if (page.choice().clue().isEmpty()) {
            return DeckSays.READING_WITHOUT_CLUES.with(entry, page.count());
        }
        return DeckSays.READING_WITH_CLUES.with(
                entry, As.count(page.choice().clue().getAsInt() + 1L), page.count());
    }

    private static Report.Line lineOf(DeckPreview.Shown shown) {
        Message entry = As.own(shown.card().asked());
        if (shown.card().clue().isEmpty()) {
            return Report.Line.labelled(entry, DeckSays.NO_CLUE_ON_THE_CARD)
                    .spokenAs(DeckSays.SPOKEN_CARD_WITHOUT_A_CLUE.with(entry));
        }
        return Report.Line.labelled(entry, As.cutTo(WIDEST_CLUE, shown.clue()))
                .spokenAs(DeckSays.SPOKEN_CARD.with(entry, shown.clue()));
    }

    @Override
    public Message prompt() {
        Message changes = DeckSays.CHANGES_IN_BRIEF.with(
                As.typed(DeckPage.SWAP),
                As.typed(DeckControl.ENTRY.word()),
                As.typed(DeckControl.CLUE.word()),
                As.typed(DeckControl.FIRST_ROW.word()));
        return As.lines(List.of(Message.NONE, changes, DeckSays.DECK_PROMPT));
    }

    @Override
    public Optional<Choice> choiceFor(String typed) {
        Optional<Boolean> yes = YesOrNo.meantBy(typed, output.voice());
        if (typed.isEmpty() || yes.equals(Optional.of(true))) {
            return Optional.of(page.start());
        }
        if (yes.isPresent()) {
            return Optional.of(new Choice.Read(page.help()));
        }
        return Optional.empty();
    }

    @Override
    public void moved(Move move) {
        board();
    }
}

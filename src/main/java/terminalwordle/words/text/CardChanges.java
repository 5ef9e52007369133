package terminalwordle.words.text;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import terminalwordle.base.Lists;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;

/** Counts where a deck's cards are not as its file writes them, or may not be as it means them, and lists those for its author. */
public final class CardChanges {
    public static final int MOST_LISTED = 500;

    /** The texts of a card. */
    public interface Card {
        String written();

        String asked();

        String shown();

        String clue();
    }

    /** A change loses some characters, which are not asked or not shown. */
    private record Change(int lost, Message told) {}

    /** A player gets no list, since it would be the answers. */
    private final boolean listing;

    private final List<Change> ofEntries = new ArrayList<>();
    private final List<Change> ofClues = new ArrayList<>();
    private final List<Message> ofWholeEntries = new ArrayList<>();

    private int wholeEntries;
    private int longEntries;
    private int splitRows;
    private int turnedRows;
    private int cutEntries;
    private int cutClues;
    private int lostClues;
    private int merged;

    public CardChanges(boolean listing) {
        this.listing = listing;
    }

    public void noteCard(Card card) {
        if (isCut(card)) {
            cutEntries++;
            if (listing) {
                Message told = TextSays.PLAYED_AS.with(whole(card.shown()), whole(card.written()));
                ofEntries.add(new Change(card.shown().length() - card.written().length(), told));
            }
        }
        if (card.asked().length() < card.written().length()) {
            noteLongEntry(card);
        } else if (mayStillHaveANote(card)) {
            wholeEntries++;
            if (listing && wholeEntries <= MOST_LISTED) {
                ofWholeEntries.add(TextSays.PLAYED_WHOLE.with(whole(card.written())));
            }
        }
    }

    private void noteLongEntry(Card card) {
        longEntries++;
        if (listing) {
            Message told = TextSays.ONLY_THE_END_IS_ASKED.with(whole(card.written()), whole(card.asked()));
            ofEntries.add(new Change(card.written().length() - card.asked().length(), told));
        }
    }

    /** A gap that stands for an object was made here, and is no doubt about the file. */
    private static boolean mayStillHaveANote(Card card) {
        return Notes.hasAnyOf(card.written(), ",/;:") || (hasAGapInside(card.written()) && hasAGapInside(card.shown()));
    }

    private static boolean hasAGapInside(String entry) {
        String text = entry.replace("…", "...");
        int gap = text.indexOf("...", 1);
        return gap > 0 && text.substring(gap).chars().anyMatch(Character::isLetter);
    }

    public void noteRowOfSeveralCards(Card row, List<? extends Card> cards) {
        splitRows++;
        if (listing) {
            ofEntries.add(new Change(0, TextSays.GIVES_SEVERAL_CARDS.with(whole(row.shown()), As.count(cards.size()))));
        }
    }

    /** Notes a row that had its sides the other way round from the rest. */
    public void noteTurnedRow(String entry, String clue) {
        turnedRows++;
        if (listing) {
            // What stood as the entry is not asked at all.
            ofEntries.add(new Change(clue.length(), TextSays.TURNED_ROUND.with(whole(entry), whole(clue))));
        }
    }

    public void noteMerge(Card card, Card earlier) {
        merged++;
        if (isCut(card)) {
            cutEntries++;
        }
        if (listing && (isCut(card) || !card.shown().equals(earlier.shown()))) {
            Message told = TextSays.MERGED_WITH.with(
                    whole(card.shown()), whole(earlier.written()), As.quoted(earlier.shown()));
            // The entry has lost its own card, and so all of itself.
            ofEntries.add(new Change(card.shown().length(), told));
        }
    }

    /** Notes a card whose clue is shorter than the one that was written. */
    public void noteClue(Card card, String written) {
        cutClues++;
        if (listing) {
            Message told = TextSays.CLUE_SHOWN_AS.with(whole(card.written()), whole(card.clue()), whole(written));
            ofClues.add(new Change(written.length() - card.clue().length(), told));
        }
    }

    /** Notes a repeated entry for whose clue its card has no more room. */
    public void noteLostClue(Card card) {
        lostClues++;
        if (listing) {
            Message told = TextSays.NO_ROOM_FOR_A_CLUE.with(whole(card.written()), whole(card.clue()));
            ofClues.add(new Change(card.clue().length(), told));
        }
    }

    private static boolean isCut(Card card) {
        return !card.shown().equals(card.written());
    }

    /** A card's text is short and safe already, and its end may be just what was lost. */
    private static Message whole(String text) {
        return As.quoted(As.own(text));
    }

    public List<Message> counts() {
        List<Message> counts = new ArrayList<>();
        if (cutEntries > 0) {
            counts.add(TextSays.CARDS_CUT_SHORT.with(As.count(cutEntries)));
        }
        if (turnedRows > 0) {
            counts.add(TextSays.ROWS_TURNED_ROUND.with(As.count(turnedRows)));
        }
        if (splitRows > 0) {
            counts.add(TextSays.ROWS_OF_SEVERAL_CARDS.with(As.count(splitRows)));
        }
        if (longEntries > 0) {
            counts.add(TextSays.LONG_ENTRIES.with(As.count(longEntries)));
        }
        if (cutClues > 0) {
            counts.add(TextSays.CLUES_CUT_SHORT.with(As.count(cutClues)));
        }
        if (lostClues > 0) {
            counts.add(TextSays.CLUES_WITHOUT_ROOM.with(As.count(lostClues)));
        }
        if (wholeEntries > 0) {
            counts.add(TextSays.ENTRIES_PLAYED_WHOLE.with(As.count(wholeEntries)));
        }
        if (!counts.isEmpty() && !listing) {
            // A pupil reads this under the first clue, where all the counts would take several lines.
            counts.clear();
            counts.add(TextSays.HOW_TO_SEE_THE_CUTS);
        }
        if (merged > 0) {
            counts.add(TextSays.ENTRIES_MERGED.with(As.count(merged)));
        }
        return counts;
    }

    /** Lists the entries that are played whole, those that were cut, and then the clues. */
    public List<Message> listed() {
        List<Message> lines = new ArrayList<>(ofWholeEntries);
        if (listing && wholeEntries > MOST_LISTED) {
            lines.add(TextSays.MORE_PLAYED_WHOLE.with(As.count(wholeEntries - MOST_LISTED)));
        }
        if (!lines.isEmpty()) {
            lines.add(TextSays.HOW_TO_MARK_A_NOTE);
        }
        lines.addAll(largestFirst(ofEntries));
        lines.addAll(largestFirst(ofClues));
        return List.copyOf(lines);
    }

    private static List<Message> largestFirst(List<Change> changes) {
        List<Message> lines = changes.stream()
                .sorted(Comparator.comparingInt(Change::lost).reversed())
                .limit(MOST_LISTED)
                .map(Change::told)
                .toList();
        int rest = changes.size() - lines.size();
        if (rest == 0) {
            return lines;
        }
        return Lists.plus(lines, TextSays.MORE_CHANGES.with(As.count(MOST_LISTED), As.count(rest)));
    }
}

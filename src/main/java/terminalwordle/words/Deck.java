package terminalwordle.words;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import terminalwordle.base.Lists;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.messages.Problem;
import terminalwordle.parsing.Range;
import terminalwordle.words.alphabet.Alphabet;
import terminalwordle.words.direction.TurnedRows;
import terminalwordle.words.layout.Layout;
import terminalwordle.words.text.CardChanges;
import terminalwordle.words.text.CellLines;
import terminalwordle.words.text.PartByPart;

/**
 * The cards of a word file, and what was left out.
 *
 * @param skipped the first entries that are no cards, each with the reason
 * @param details names each line that was skipped, and each entry or clue that was cut or is in doubt. It is empty unless
 *     the deck was read for its author.
 */
public record Deck(List<Flashcard> cards, WordFile.Reading reading, List<Message> skipped, List<Message> details) {
    /** Counts the cards without a clue. None is missing from a plain list, in which no card has one. */
    public static long countMissingClues(Collection<Flashcard> cards) {
        long missing = cards.stream().filter(card -> card.clue().isEmpty()).count();
        return missing == cards.size() ? 0 : missing;
    }

    /** Sorts the entries of a file as they are handed over. */
    static final class Builder {
        private final Alphabet alphabet;
        private final List<Flashcard> rows = new ArrayList<>();
        private final List<String> unusableExamples = new ArrayList<>();
        private final List<Message> skipped = new ArrayList<>();
        private final CardChanges changes;

        private int tooLong;
        private int unusable;
        private boolean accentsFolded;

        Builder(Alphabet alphabet, Layout.Reader reader) {
            changes = new CardChanges(reader == Layout.Reader.AUTHOR);
            this.alphabet = alphabet;
        }

        void addAll(List<TurnedRows.Row> written, BitSet turned) {
            for (int index = 0; index < written.size(); index++) {
                TurnedRows.Row row = written.get(index);
                if (turned.get(index)) {
                    changes.noteTurnedRow(Flashcard.wholeClue(row.clue()), Flashcard.wholeClue(row.entry()));
                    add(row.clue(), row.entry());
                } else {
                    add(row.entry(), row.clue());
                }
            }
        }

        /** A row with as many paragraphs on one side as on the other holds a card in each. */
        void add(String entry, String clue) {
            if (entry.indexOf('\n') >= 0) {
                List<String> entries = CellLines.paragraphsOf(entry);
                List<String> clues = CellLines.paragraphsOf(clue);
                if (entries.size() == clues.size() && entries.stream().allMatch(this::isACard)) {
                    for (int index = 0; index < entries.size(); index++) {
                        addOne(entries.get(index), clues.get(index));
                    }
                    return;
                }
            }
            addOne(entry, clue);
        }

        private boolean isACard(String entry) {
            Flashcard card = Flashcard.of(entry, "", alphabet);
            return entry.indexOf('\n') < 0 && card.playableIn(alphabet) && card.fits();
        }

        private void addOne(String entry, String clue) {
            if (entry.isEmpty()) {
                return;
            }
            Flashcard card = Flashcard.of(entry, clue, alphabet);
            accentsFolded = accentsFolded || hasLetterBeyondAscii(card.written());
            List<Flashcard> parts = partsOf(card, entry, clue);
            if (!parts.isEmpty()) {
                changes.noteRowOfSeveralCards(card, parts);
                rows.addAll(parts);
            } else if (!card.playableIn(alphabet)) {
                unusable++;
                if (unusableExamples.isEmpty()) {
                    unusableExamples.add(card.written());
                }
                tellOf(whyUnplayable(card));
            } else if (!card.fits()) {
                tooLong++;
                tellOf(WordsSays.CARD_IS_TOO_LONG.with(As.quoted(card.shown())));
            } else {
                keep(card, clue);
            }
        }

        /** One stray character is easily overlooked, above all a Cyrillic letter that looks like a Latin one. */
        private Message whyUnplayable(Flashcard card) {
            Message entry = As.quoted(card.shown());
            int[] strays = card.word()
                    .codePoints()
                    .filter(letter -> !alphabet.has(letter))
                    .toArray();
            if (strays.length == 0 || 2 * strays.length > card.word().length()) {
                return WordsSays.CARD_HAS_OTHER_CHARACTERS.with(entry, alphabet.described());
            }
            Message stray = As.quoted(Character.toString(strays[0]));
            return WordsSays.CARD_HAS_A_STRAY_CHARACTER.with(entry, stray, alphabet.described());
        }

        /** A list that is translated part by part is a card for each part. A cell's further lines are rather its examples. */
        private List<Flashcard> partsOf(Flashcard first, String entry, String clue) {
            if (first.clue().equals(clue) || entry.indexOf('\n') >= 0) {
                return List.of();
            }
            List<Flashcard> parts = PartByPart.pairsOf(first.shown(), Flashcard.wholeClue(clue), first.clue()).stream()
                    .map(sides -> Flashcard.of(sides.asked(), sides.clue(), alphabet))
                    .toList();
            boolean usable = parts.stream().allMatch(part -> part.playableIn(alphabet) && part.fits());
            return usable ? parts : List.of();
        }

        private void keep(Flashcard card, String clue) {
            rows.add(card);
            if (!card.clue().equals(clue)) {
                String whole = Flashcard.wholeClue(clue);
                if (!card.clue().equals(whole)) {
                    changes.noteClue(card, whole);
                }
            }
        }

        private static boolean hasLetterBeyondAscii(String text) {
            for (int i = 0; i < text.length(); i++) {
                if (!Alphabet.isAscii(text.charAt(i)) && Character.isLetter(text.charAt(i))) {
                    return true;
                }
            }
            return false;
        }

        private void tellOf(Message skippedEntry) {
            if (skipped.size() < CardChanges.MOST_LISTED) {
                skipped.add(skippedEntry);
            }
        }

        boolean sawLettersBeyondAscii() {
            return accentsFolded;
        }

        Deck build(String name, List<Message> onTheLayout) {
            List<Flashcard> cards = List.copyOf(CardMerger.merged(rows, changes));
            List<Message> remarks = new ArrayList<>(onTheLayout);
            long missing = countMissingClues(cards);
            if (missing > 0) {
                remarks.add(WordsSays.CARDS_WITHOUT_A_CLUE.with(As.count(missing)));
            }
            remarks.addAll(changes.counts());
            List<String> words = cards.stream().map(Flashcard::word).toList();
            WordFile.Reading reading =
                    new WordFile.Reading(name, words, tooLong, unusable, unusableExamples, List.copyOf(remarks));
            return new Deck(cards, reading, List.copyOf(skipped), changes.listed());
        }
    }

    Deck withFirstDetails(List<Message> first) {
        return new Deck(cards, reading, skipped, Lists.joined(first, details));
    }

    /** Returns the cards in a range that the player wrote, such as {@code 21-40}, {@code 21-} or {@code 7}. */
    public Deck rows(String range) {
        Matcher parts = Pattern.compile("\\s*(\\d{1,9})\\s*(?:([-–])\\s*(\\d{0,9}))?\\s*")
                .matcher(range);
        if (!parts.matches()) {
            throw Problem.usage(WordsSays.NOT_A_RANGE_OF_ROWS.with(As.quoted(range)));
        }
        int first = new Range(1, cards.size()).parseInt(WordsSays.THE_FIRST_ROW, parts.group(1));
        int last = first;
        if (parts.group(2) != null) {
            last = parts.group(3).isEmpty() ? cards.size() : Integer.parseInt(parts.group(3));
        }
        if (last < first) {
            throw Problem.usage(WordsSays.ROWS_BACKWARDS.with(As.quoted(range)));
        }
        last = Math.min(last, cards.size());
        WordFile.Reading part = readingWith(WordsSays.TOOK_CARDS.with(As.count(first), As.count(last)));
        return new Deck(cards.subList(first - 1, last), part, skipped, details);
    }

    private WordFile.Reading readingWith(Message remark) {
        return new WordFile.Reading(
                reading.name(),
                reading.words(),
                reading.otherLengths(),
                reading.unusable(),
                reading.examples(),
                Lists.plus(reading.remarks(), remark));
    }
}

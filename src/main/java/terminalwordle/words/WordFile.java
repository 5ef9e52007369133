package terminalwordle.words;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import terminalwordle.base.Letters;
import terminalwordle.base.Lists;
import terminalwordle.base.Text;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.messages.Problem;
import terminalwordle.parsing.Range;
import terminalwordle.words.alphabet.Alphabet;
import terminalwordle.words.cells.ColumnChoice;
import terminalwordle.words.cells.LanguageLine;
import terminalwordle.words.direction.Spellings;
import terminalwordle.words.direction.TurnedRows;
import terminalwordle.words.layout.EntryKind;
import terminalwordle.words.layout.Layout;
import terminalwordle.words.layout.TableReading;
import terminalwordle.words.layout.Wish;

/**
 * A word file that a player brought. This one reader serves {@code --words}, {@code --dictionary}, lessons and
 * {@code words.txt}.
 */
public final class WordFile {
    public static final Range ANY_LENGTH = new Range(1, Integer.MAX_VALUE);

    private static final char DOS_END_OF_FILE = 0x1A;
    private static final int LONGEST_WITH_ACCENTS = 1000;

    private final String name;
    private final String text;
    private final Wish wish;
    private final Layout.Reader reader;

    private final Optional<Language> language;

    /** A file may have millions of words, so each way of reading it is done once, and kept under a name. */
    private final Map<String, Reading> readings = new ConcurrentHashMap<>();

    private final Map<EntryKind, Layout> layouts = new ConcurrentHashMap<>();
    private Optional<Deck> deck = Optional.empty();

    public WordFile(String name, String text) {
        this(
                name,
                text.replace(DOS_END_OF_FILE, '\n'),
                Wish.of(EntryKind.WORDS).knowing(BuiltInSpellings.ALL),
                Optional.empty(),
                Layout.Reader.PLAYER);
    }

    private WordFile(String name, String text, Wish wish, Optional<Language> language, Layout.Reader reader) {
        this.reader = reader;
        this.name = name;
        this.text = text;
        this.wish = wish;
        this.language = language;
    }

    /** Returns the same file for some use, which decides whose letters make an alphabet, with columns that the player chose. */
    public WordFile wanted(EntryKind kind, Optional<String> column, Optional<String> clue) {
        return new WordFile(name, text, wish.forKind(kind).withColumns(column, clue), language, reader);
    }

    /** Returns the same file with its table read in a way that the player chose. A column that it lacks is empty. */
    public WordFile readBy(ColumnChoice choice) {
        return new WordFile(name, text, wish.withChoice(choice), language, reader);
    }

    /** Returns the same file with notices for its author, which may quote an answer. */
    public WordFile forItsAuthor() {
        return new WordFile(name, text, wish, language, Layout.Reader.AUTHOR);
    }

    /** Tells how the file's cards are read, if it is a table. */
    public Optional<TableReading> table() {
        // Lines with commas may be a table of cards, and yet be whole phrases for a game that takes those.
        EntryKind kind = wish.kind() == EntryKind.PHRASES ? EntryKind.PHRASES : EntryKind.CARDS;
        return layout(kind).table();
    }

    public String name() {
        return name;
    }

    public String text() {
        return text;
    }

    /** Hands over each entry and its clue as the file writes them, whether or not they make a card. */
    public void forEachRow(BiConsumer<String, String> action) {
        layout(EntryKind.CARDS).entries().forEach(action);
    }

    /** Returns the same file for a language without lists here, which a header may name all the same. */
    public WordFile learning(String called) {
        if (called.equalsIgnoreCase(Language.CUSTOM) || !Language.meansOwnLetters(called)) {
            return this;
        }
        return new WordFile(name, text, wish.learning(called), language, reader);
    }

    /** Returns the same file read with the alphabet of a language. */
    WordFile in(Language named) {
        return new WordFile(name, text, wish.inLanguage(named.code()), Optional.of(named), reader);
    }

    /**
     * What was taken from a file, in order and once each, and what was left.
     *
     * @param otherLengths the number of entries that were too long or too short
     * @param unusable the number of entries with characters that cannot be played
     * @param examples the first few entries that were unusable
     * @param remarks whole sentences about how the file was read
     */
    public record Reading(
            String name,
            List<String> words,
            int otherLengths,
            int unusable,
            List<String> examples,
            List<Message> remarks) {
        /** Tells the player what was read. It names no word, since any may be the answer. */
        public Message summary() {
            return As.spaced(Lists.joined(List.of(counts()), remarks));
        }

        private Message counts() {
            Message read = As.count(words.size());
            if (otherLengths > 0 && unusable > 0) {
                return WordsSays.READ_BUT_FOR_BOTH.with(read, As.count(otherLengths), As.count(unusable));
            }
            if (otherLengths > 0) {
                return WordsSays.READ_BUT_FOR_LENGTHS.with(read, As.count(otherLengths));
            }
            if (unusable > 0) {
                return WordsSays.READ_BUT_FOR_CHARACTERS.with(read, As.count(unusable));
            }
            return WordsSays.READ.with(read);
        }

        /** Refuses a file that gave no word. */
        public Reading requiringAWord() {
            return orRefuse(WordsSays.NO_USABLE_WORD.with(As.quoted(name)));
        }

        /** Refuses a file that gave no word when it was read for those of one length. */
        public Reading requiringAWordOf(int length) {
            return orRefuse(WordsSays.NO_WORD_OF_THE_LENGTH.with(As.quoted(name), As.count(length)));
        }

        /** Refuses a file that gave nothing, with a whole clause that says so. What was skipped is told after it. */
        public Reading orRefuse(Message refusal) {
            if (words.isEmpty()) {
                throw Problem.failure(withWhatWasSkipped(refusal));
            }
            return this;
        }

        private Message withWhatWasSkipped(Message refusal) {
            if (otherLengths == 0 && unusable == 0) {
                return refusal;
            }
            if (unusable == 0) {
                return WordsSays.REFUSED_FOR_LENGTHS.with(refusal, As.count(otherLengths));
            }
            Message example = As.quoted(examples.get(0));
            if (otherLengths == 0) {
                return WordsSays.REFUSED_FOR_CHARACTERS.with(refusal, As.count(unusable), example);
            }
            return WordsSays.REFUSED_FOR_BOTH.with(refusal, As.count(otherLengths), As.count(unusable), example);
        }
    }

    /** Reads single words, however they are separated. */
    public Reading words(Range lengths) {
        String way = lengths.min() + "-" + lengths.max();
        return readings.computeIfAbsent(way, key -> read(EntryKind.WORDS, lengths, this::wordOrNothing));
    }

    private Reading read(EntryKind kind, Range lengths, UnaryOperator<String> clean) {
        Sieve sieve = new Sieve(lengths, clean);
        List<Message> remarks = layout(kind).read(reader, (entry, clue) -> sieve.sift(asPlayed(entry, clue, kind)));
        return sieve.reading(name, remarks(remarks, sieve.sawLettersBeyondAscii()));
    }

    private List<Message> remarks(List<Message> onTheLayout, boolean lettersBeyondAscii) {
        List<Message> remarks = new ArrayList<>(onTheLayout);
        if (language.isEmpty() && lettersBeyondAscii) {
            remarks.add(WordsSays.ONLY_A_TO_Z);
        }
        return remarks;
    }

    /**
     * Reads a phrase from each line or row or, if there is only one line, the phrases between its separators.
     *
     * @param clean gives an entry as it is played, or the empty text if it is unusable. The first reading is kept, so
     *     every call must clean in the same way.
     */
    public Reading phrases(UnaryOperator<String> clean) {
        return readings.computeIfAbsent("phrases", key -> read(EntryKind.PHRASES, ANY_LENGTH, clean));
    }

    /** Returns the clue of a phrase that {@link #phrases} gave, with the phrase blanked out. It may be empty. */
    public Message clueOf(String phrase, UnaryOperator<String> clean) {
        List<Flashcard> found = new ArrayList<>();
        layout(EntryKind.PHRASES).entries().forEach((entry, clue) -> {
            if (!clue.isEmpty()
                    && found.isEmpty()
                    && clean.apply(asPlayed(entry, clue, EntryKind.PHRASES)).equals(phrase)) {
                found.add(Flashcard.of(entry, clue, alphabet()));
            }
        });
        if (found.isEmpty()) {
            return Message.NONE;
        }
        return found.get(0).clueWithBlanks(alphabet());
    }

    /** A phrase on a card loses its notes. Normalising a long run of accents takes very long, so no entry may have one. */
    private static String asPlayed(String entry, String clue, EntryKind kind) {
        if (kind != EntryKind.WORDS && !clue.isEmpty()) {
            return kind == EntryKind.CARDS ? Flashcard.withoutACardsNotes(entry) : Flashcard.withoutNotes(entry);
        }
        if (entry.length() > LONGEST_WITH_ACCENTS && !Letters.allLetters(entry)) {
            return Text.shortened(entry, LONGEST_WITH_ACCENTS);
        }
        return entry;
    }

    /** Reads the cards that a lesson takes, or throws a {@link Problem} if there are none. */
    public synchronized Deck deck() {
        if (deck.isEmpty()) {
            List<TurnedRows.Row> rows = new ArrayList<>();
            List<Message> remarks =
                    layout(EntryKind.CARDS).read(reader, (entry, clue) -> rows.add(new TurnedRows.Row(entry, clue)));
            // A column that the player names holds every entry.
            Spellings spellings = wish.namesAColumn() ? Spellings.NONE : wish.spellings();
            Deck.Builder cards = new Deck.Builder(alphabet(), reader);
            cards.addAll(rows, TurnedRows.among(rows, spellings));
            Deck read = cards.build(name, remarks(remarks, cards.sawLettersBeyondAscii()));
            deck = Optional.of(read.withFirstDetails(layout(EntryKind.CARDS).listOddLines(reader)));
        }
        if (deck.get().cards().isEmpty()) {
            Message refusal = deck.get().reading().withWhatWasSkipped(WordsSays.NO_USABLE_WORD.with(As.quoted(name)));
            throw Problem.failure(layout(EntryKind.CARDS).withRemedy(refusal));
        }
        return deck.get();
    }

    private void forEachEntry(EntryKind kind, Consumer<String> action) {
        layout(kind).entries().forEach((entry, clue) -> action.accept(asPlayed(entry, clue, kind)));
    }

    private Layout layout(EntryKind kind) {
        return layouts.computeIfAbsent(kind, key -> Layout.of(name, text, wish.forKind(kind)));
    }

    private boolean hasUsableWord() {
        Sieve sieve = new Sieve(ANY_LENGTH, this::wordOrNothing);
        layout(wish.kind()).entries().forEach((written, clue) -> {
            // Sifting is slow in a file of millions, and one word settles the question.
            if (!sieve.hasWords()) {
                String entry = asPlayed(written, clue, wish.kind());
                sieve.sift(wish.kind() == EntryKind.WORDS ? entry : CardSigns.lettersOf(Text.ascii(entry)));
            }
        });
        return sieve.hasWords();
    }

    /** Returns the language that the file's first line names, if it names one. */
    Optional<String> declaredLanguage() {
        return LanguageLine.in(text);
    }

    /** Tells whether the file has words, and none that a to z can spell. */
    boolean needsItsOwnAlphabet() {
        // JSON can write any letter in ASCII, as an escape.
        boolean mayHaveEscapes = text.contains("\\u");
        if (!mayHaveEscapes && Text.isAscii(text)) {
            return false;
        }
        return !hasUsableWord() && !Letters.allLetters(letters());
    }

    /** Returns each letter that the entries use. One that is used both as a capital and as a small letter comes as both. */
    String letters() {
        BitSet found = new BitSet();
        forEachEntry(wish.kind(), entry -> {
            String composed = Normalizer.normalize(entry, Normalizer.Form.NFC);
            composed.codePoints().filter(Character::isLetter).forEach(found::set);
        });
        int[] codePoints = found.stream().toArray();
        return new String(codePoints, 0, codePoints.length);
    }

    boolean wantedForCards() {
        return wish.kind() == EntryKind.CARDS;
    }

    /** Maps each word or phrase, as it is played, to the file's own spelling of it, where the two differ. */
    Map<String, String> spellings() {
        Map<String, String> spellings = new HashMap<>();
        forEachEntry(wish.kind(), entry -> noteSpelling(entry, spellings));
        return spellings;
    }

    private void noteSpelling(String entry, Map<String, String> spellings) {
        if (Letters.allLetters(entry)) {
            return;
        }
        String played = alphabet().fold(entry);
        String written = written(entry);
        if (!written.equals(played)) {
            spellings.putIfAbsent(played, written);
        }
    }

    /** Gives an entry in lower case and safe to show, with its accents kept. */
    private static String written(String entry) {
        String lower = entry.toLowerCase(Locale.ROOT);
        return Text.printable(Normalizer.normalize(lower, Normalizer.Form.NFC));
    }

    /** Gives an entry as it is played, or the empty text if the alphabet cannot spell it. */
    private String wordOrNothing(String entry) {
        String word = alphabet().fold(entry);
        if (!alphabet().spells(word)) {
            return "";
        }
        return word;
    }

    private Alphabet alphabet() {
        return language.orElse(Language.ENGLISH).alphabet();
    }
}

package terminalwordle.words;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.words.alphabet.Alphabet;
import terminalwordle.words.text.Alternatives;
import terminalwordle.words.text.Blanks;
import terminalwordle.words.text.CardChanges;
import terminalwordle.words.text.CellLines;
import terminalwordle.words.text.Cloze;
import terminalwordle.words.text.Clues;
import terminalwordle.words.text.Forms;
import terminalwordle.words.text.Markup;
import terminalwordle.words.text.Notation;
import terminalwordle.words.text.Notes;
import terminalwordle.words.text.OneLine;
import terminalwordle.words.text.Sides;

/**
 * One card of a deck.
 *
 * @param written the entry as its file spells it, without any note or notation, such as {@code der Löffel}
 * @param lead the first words of a sentence that is too long for a board, which are given. Most cards have none.
 * @param shape the rest as it is played, with its spaces and signs, such as {@code der löffel}
 * @param word its letters alone, which are what the player types
 * @param clue is one line that is safe to show, and may be empty
 * @param shown the whole entry as its file writes it, such as {@code der Löffel, -} or {@code aider qn}
 */
public record Flashcard(String written, String lead, String shape, String word, String clue, String shown)
        implements CardChanges.Card {
    /** A board holds this many letters and signs. */
    public static final int LONGEST_SHAPE = 38;

    private static final int MOST_LETTERS = 30;

    /** A longer text is a paragraph, which nobody learns by heart. */
    private static final int LONGEST_SENTENCE = 150;

    private static final int LONGEST_ENTRY = 200;
    private static final int LONGEST_CLUE = 300;

    /**
     * Makes the card for an entry of a file, whose notes and notation are shown but not played. Whether it can be played
     * is for {@link #playableIn} and {@link #fits} to say.
     */
    public static Flashcard of(String entry, String clue, Alphabet alphabet) {
        String shown = Markup.withoutEmphasis(CellLines.joinedEntry(entry, LONGEST_ENTRY));
        String asked = Sides.askedOf(shown);
        String meaning = Clues.withoutTheAnswer(clue, asked, LONGEST_CLUE);
        // Most entries are no list, and then the clue has no say in what is asked.
        if (!Sides.mayBeAList(shown)) {
            return played(asked, shown, meaning, alphabet);
        }
        Sides sides = Sides.of(shown, Sides.clueOfTheFirstSense(shown, meaning));
        return played(sides.asked(), shown, sides.clue(), alphabet);
    }

    /** Gives all of a clue as one line, to compare with a card's. */
    static String wholeClue(String clue) {
        return CellLines.joined(clue, LONGEST_CLUE);
    }

    /**
     * Makes a card again from its stored parts. No note or notation is looked for, because an earlier release may have asked for
     * all of {@code aider qn}, and the guesses that were saved must still fit.
     */
    public static Flashcard restored(String written, String shown, String clue, Alphabet alphabet) {
        return played(OneLine.of(written, LONGEST_ENTRY), OneLine.of(shown, LONGEST_ENTRY), clue, alphabet);
    }

    private static Flashcard played(String written, String shown, String clue, Alphabet alphabet) {
        String lead = "";
        String shape = shapeOf(written, alphabet);
        if (!fitsABoard(shape) && written.length() <= LONGEST_SENTENCE && alphabet.spells(CardSigns.lettersOf(shape))) {
            lead = leadOf(written, alphabet);
            shape = shapeOf(written.substring(lead.length()), alphabet);
        }
        return new Flashcard(written, lead, shape, CardSigns.lettersOf(shape), OneLine.of(clue, LONGEST_CLUE), shown);
    }

    /** Returns the fewest words that must be given for the rest to fit a board, or none if even the last word is too long. */
    private static String leadOf(String sentence, Alphabet alphabet) {
        for (int end = 1; end < sentence.length(); end++) {
            boolean afterAWord = sentence.charAt(end - 1) == ' ' || sentence.charAt(end - 1) == '/';
            boolean beforeAWord = Notes.isLetterAt(sentence, end) || sentence.startsWith("¿", end);
            if (afterAWord && beforeAWord && fitsABoard(shapeOf(sentence.substring(end), alphabet))) {
                return sentence.substring(0, end);
            }
        }
        return "";
    }

    private static String shapeOf(String text, Alphabet alphabet) {
        return alphabet.fold(CardSigns.madePlain(text));
    }

    private static boolean fitsABoard(String shape) {
        if (shape.length() <= MOST_LETTERS) {
            return true;
        }
        return shape.length() <= LONGEST_SHAPE && CardSigns.lettersOf(shape).length() <= MOST_LETTERS;
    }

    /** Returns the part of the entry that the player types, as the file spells it. */
    @Override
    public String asked() {
        return written.substring(lead.length());
    }

    /** What stands in brackets, or follows a comma or a semicolon, is a note. */
    static String withoutNotes(String entry) {
        return Notes.without(OneLine.of(entry, LONGEST_ENTRY));
    }

    /** Does the same for a card, which keeps most of its commas. */
    static String withoutACardsNotes(String entry) {
        return Notes.outOfACard(CellLines.joinedEntry(entry, LONGEST_ENTRY));
    }

    /**
     * Returns the letters of the entry's other senses, such as the second of {@code to shut; to close}, and of each choice
     * that its slashes offer.
     */
    public List<String> otherSenses(Alphabet alphabet) {
        List<String> senses = new ArrayList<>(Notes.senses(shown));
        senses.removeIf(sense -> hasAsWholeWords(written, sense));
        Alternatives.readingsOf(Notes.outOfACard(shown)).forEach(reading -> senses.add(Notation.without(reading)));
        senses.addAll(Alternatives.withTheBracket(shown));
        senses.addAll(Alternatives.afterAnEqualsSign(shown));
        return senses.stream()
                .map(sense -> played(sense, sense, "", alphabet).word())
                .filter(letters -> !letters.equals(word))
                .toList();
    }

    /** Returns the letters that follow the entry's article, or all of them if it has none. */
    public String wordWithoutItsArticle() {
        return CardSigns.lettersOf(Forms.withoutArticle(shape));
    }

    public boolean playableIn(Alphabet alphabet) {
        return !word.isEmpty() && alphabet.spells(word) && !CardSigns.ruleOut(this);
    }

    /** A long line without a clue is prose, and nothing would tell how it goes on. */
    public boolean fits() {
        return fitsABoard(shape) && (lead.isEmpty() || !clue.isEmpty());
    }

    /**
     * Returns the card that asks for the first sense of this one's clue, with this entry as its clue. There is none if
     * that cannot be played, or if the clue is a sentence with a gap.
     */
    public Optional<Flashcard> reversed(Alphabet alphabet) {
        if (clue.contains(Cloze.SHORTEST_GAP)) {
            return Optional.empty();
        }
        String senses = OneLine.of(clue, LONGEST_ENTRY);
        Sides sides = Sides.of(Notes.firstSense(senses, written), written);
        // The clue stays whole, so a list that is translated part by part must stay whole too.
        String asked = sides.clue().equals(written) ? sides.asked() : Notes.outOfACard(senses);
        Flashcard reverse = played(asked, senses, shown, alphabet);
        // The end of a sentence's translation is worth asking for, but not the end of a word's definition.
        boolean definition = !reverse.lead.isEmpty() && asked.length() > 2 * written.length();
        if (definition || !reverse.playableIn(alphabet) || !reverse.fits()) {
            return Optional.empty();
        }
        return Optional.of(reverse);
    }

    /** Returns one card for this and another with the same entry, which has the clues and the notation of both. */
    Flashcard joinedWith(Flashcard again) {
        String clues = Clues.includes(clue, again.clue) ? clue : both(clue, again.clue, LONGEST_CLUE);
        String entries = hasAsWholeWords(shown, again.shown) ? shown : both(shown, again.shown, LONGEST_ENTRY);
        return new Flashcard(written, lead, shape, word, clues, entries);
    }

    private static String both(String first, String second, int longest) {
        if (first.isEmpty()) {
            return second;
        }
        String joint = first.endsWith(";") ? " " : "; ";
        return OneLine.cutAtASpace(first + joint + second, longest);
    }

    /** The text "carpet" does not have "car" as a word. */
    private static boolean hasAsWholeWords(String text, String part) {
        for (int at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + 1)) {
            if (!Notes.isLetterAt(text, at - 1) && !Notes.isLetterAt(text, at + part.length())) {
                return true;
            }
        }
        return false;
    }

    /** Returns the clue with the entry blanked out, unless it is a mere translation. The rest is as its writer wrote it. */
    public Message clueWithBlanks(Alphabet alphabet) {
        return new Blanks(shapeOf(written, alphabet), alphabet).in(clue);
    }

    /** Returns what the player reads above a board. A long sentence is asked as a cloze is, with its clue as the hint. */
    public Message question(Alphabet alphabet) {
        if (lead.isEmpty()) {
            return clueWithBlanks(alphabet);
        }
        return WordsSays.SENTENCE_TO_FINISH.with(As.own(lead.strip()), clueWithBlanks(alphabet));
    }

    /** Returns the entry for a row of a summary, in which a long sentence loses its end. */
    public Message inATable() {
        if (lead.isEmpty()) {
            return As.own(written);
        }
        return As.cutTo(LONGEST_SHAPE, As.own(written));
    }
}

package terminalwordle.games.wordle.study.memory;

import java.text.Normalizer;
import terminalwordle.base.Text;
import terminalwordle.words.CardSigns;

/**
 * A card as study keeps it, with its entry and its clue as the file has them, whichever is asked for. It stays in its stored
 * form until it is shown, since a sitting shows only a few of a deck's thousands.
 */
public final class StudyCard {
    private static final String ACCENTS_COUNT = "accents";
    private static final int CLUE = 1;
    private static final int SHOWN = 2;
    private static final int ACCENTS = 3;

    private final Asking asking;
    private final String stored;
    private final String key;

    /** The start of the key is the asking's. It is passed in so that a deck works it out only once. */
    StudyCard(Asking asking, String startOfTheKey, String stored) {
        this.asking = asking;
        this.stored = stored;
        this.key = startOfTheKey.concat(Text.before(stored, ','));
    }

    /**
     * Makes a card.
     *
     * @param entry as it is spelled, without its notation
     * @param shown the entry with its notation
     */
    public static StudyCard of(Asking asking, String entry, String shown, String clue, boolean accentsCount) {
        String spelling = spellingOf(entry);
        String notation = shown.equals(spelling) ? "" : StoredText.encoded(shown);
        String accents = accentsCount ? ACCENTS_COUNT : "";
        String stored = String.join(",", StoredText.encoded(spelling), StoredText.encoded(clue), notation, accents);
        return new StudyCard(asking, asking.startOfAKey(), stored);
    }

    /** An accent is the same in either of Unicode's forms, and an apostrophe in any of its shapes. */
    private static String spellingOf(String entry) {
        String composed = Normalizer.normalize(entry, Normalizer.Form.NFC);
        return CardSigns.madePlain(composed);
    }

    /** Returns what the card is remembered by: its language, its direction and its entry. */
    public String key() {
        return key;
    }

    public Asking asking() {
        return asking;
    }

    /** Returns the entry as it is spelled, without its notation. */
    public String entry() {
        return part(0);
    }

    /** Returns the entry with its notation. */
    public String shown() {
        String shown = part(SHOWN);
        return shown.isEmpty() ? entry() : shown;
    }

    public String clue() {
        return part(CLUE);
    }

    public boolean accentsCount() {
        return part(ACCENTS).equals(ACCENTS_COUNT);
    }

    private String part(int place) {
        String[] parts = stored.split(",", -1);
        return place < parts.length ? Text.printable(StoredText.decoded(parts[place])) : "";
    }

    String stored() {
        return stored;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof StudyCard card && key.equals(card.key) && stored.equals(card.stored);
    }

    @Override
    public int hashCode() {
        return key.hashCode();
    }

    @Override
    public String toString() {
        return key;
    }
}

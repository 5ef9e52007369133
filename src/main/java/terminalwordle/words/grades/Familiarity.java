package terminalwordle.words.grades;

/** How well an ordinary player knows a word, from best to worst. The order is that of the digits in {@code familiarity.txt}. */
public enum Familiarity {
    BASIC,
    FREQUENT,
    COMMON,
    KNOWN,
    SELDOM_HEARD,
    NOT_FOR_CLASS,
    RECENT,
    RARE;

    /** An everyday word is one that an ordinary spelling checker knows: it is in the SCOWL lists up to size 50. */
    public boolean everyday() {
        return compareTo(NOT_FOR_CLASS) <= 0;
    }

    /** A well-known word is good to offer unasked: it is everyday, heard in speech, and fit for a classroom. */
    public boolean wellKnown() {
        return compareTo(KNOWN) <= 0;
    }
}

package terminalwordle.games.wordle.cards;

import terminalwordle.messages.Phrase;

/** What a go at a card says, in a lesson and in study alike. */
enum CardSays implements Phrase {
    HINT("The {place: 1=1st | 2=2nd | 3=3rd | 21=21st | 22=22nd | 23=23rd | #th} letter is {letter}."),
    NO_HINT_LEFT("You have seen every letter in its place."),
    RIGHT_TOO("That is right too, but another word is wanted"),
    RIGHT_SO_FAR("That is right so far, but more is wanted"),
    LACKS_ITS_FIRST_WORD("That is right, but type the word before it too"),
    COUNTS_AS_MISSED("The word counts as missed, and will come round again."),

    ACCENTS_COUNT("Accents count. Without their keys: {keys}"),

    USUAL_KEYS_BY_EAR("Accents count. After a letter, type slash for acute, backslash for grave, caret for circumflex,"
            + " double quote for diaeresis, tilde for tilde, and comma for cedilla."),
    RARER_ACCENTS("Rarer accents: c< č  a= ā  g( ğ  a* å  z* ż  e, ę"
            + " || For rarer accents, type less than for caron, equals for macron, left parenthesis for breve,"
            + " star for ring or dot, and comma for ogonek."),
    YELLOW_FOR_AN_ACCENT("A letter that is in its place, but whose accent is missing or wrong, is yellow."),
    WRONG_ACCENTS("{places: Letter # is right but for its accent | Letters # are right but for their accents}."),

    // These follow a verdict that has let a spelling pass.
    MIND_THE_ACCENT("{letters: Mind the accent: # | Mind the accents: #}."),
    HAS_NO_ACCENT("Here {letters: # has no accent | # have no accents}."),
    FINE_WITHOUT_THE_KEY("It is written with {letter}; without that key, {typed} is fine."),

    // A listener gets a letter with an accent as one of these.
    WITH_ACUTE("{letter} with an acute accent"),
    WITH_GRAVE("{letter} with a grave accent"),
    WITH_CIRCUMFLEX("{letter} with a circumflex"),
    WITH_DIAERESIS("{letter} with a diaeresis"),
    WITH_TILDE("{letter} with a tilde"),
    WITH_OGONEK("{letter} with an ogonek"),
    WITH_CEDILLA("{letter} with a cedilla"),
    WITH_CARON("{letter} with a caron"),
    WITH_MACRON("{letter} with a macron"),
    WITH_BREVE("{letter} with a breve"),
    WITH_RING("{letter} with a ring"),
    WITH_DOT("{letter} with a dot"),

    ACCENTS_HELP("Accents count, and can be typed without their keys"),
    /** This names a number that is refused. */
    A_PLACE("a place");

    private final String english;

    CardSays(String english) {
        this.english = english;
    }

    @Override
    public String english() {
        return english;
    }
}

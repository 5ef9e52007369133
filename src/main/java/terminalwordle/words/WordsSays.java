package terminalwordle.words;

import terminalwordle.messages.Phrase;

/** The names of the languages, and what is said of a player's word file. */
enum WordsSays implements Phrase {
    ENGLISH("English"),
    SPANISH("Spanish"),
    FRENCH("French"),
    GERMAN("German"),
    OWN_ALPHABET("Own alphabet"),
    NO_SUCH_LANGUAGE(
            "the language must be {codes}, not {written}; for any other, give a word file and --language custom"),
    MISSING_FROM_THE_PROGRAM("{file} is missing from the program"),

    READ("Read {words: # word | # words}."),
    READ_BUT_FOR_LENGTHS("Read {words: # word | # words}; skipped {otherLengths} of other lengths."),
    READ_BUT_FOR_CHARACTERS("Read {words: # word | # words}; skipped {unusable} with other characters."),
    READ_BUT_FOR_BOTH("Read {words: # word | # words}; skipped {otherLengths} of other lengths"
            + " and {unusable} with other characters."),
    ONLY_A_TO_Z("Only a to z count here; --language keeps other letters."),

    NO_USABLE_WORD("{file} has no usable word in it"),
    NO_WORD_OF_THE_LENGTH("{file} has no {length}-letter word in it"),
    // The refusal is a whole clause like the two above. The numbers count entries of the file.
    REFUSED_FOR_LENGTHS("{refusal}; skipped {otherLengths} of other lengths"),
    REFUSED_FOR_CHARACTERS("{refusal}; skipped {unusable} like {example}"),
    REFUSED_FOR_BOTH("{refusal}; skipped {otherLengths} of other lengths and {unusable} like {example}"),

    CARD_HAS_OTHER_CHARACTERS("Skipped {entry}: it is no word or phrase in the letters {letters}."),
    CARD_HAS_A_STRAY_CHARACTER("Skipped {entry}: its {character} is none of the letters {letters}."),
    CARD_IS_TOO_LONG("Skipped {entry}: it is too long for a card."),
    /** This is the clue of a sentence that is too long for a board, and whose start is given. */
    SENTENCE_TO_FINISH("{start} ____ ({clue}) || {start} blank. {clue}"),
    CARDS_WITHOUT_A_CLUE("{cards: # card has | # cards have} no clue in the file."),
    TOOK_CARDS("Took cards {first} to {last}."),
    NOT_A_RANGE_OF_ROWS("--rows is written like 21-40, not {written}"),
    ROWS_BACKWARDS("--rows must not end before it starts: {written}"),
    /** This names a number that is out of range. */
    THE_FIRST_ROW("the first row"),

    IT_IS_SPELLED("It is spelled {word}, with {letters: # letter | # letters}."),
    IT_IS_SPELLED_AND_TYPED("It is spelled {word}, with {letters: # letter | # letters}; type {keysForLetters}."),
    YOU_MAY_MEAN("You may mean {word}, with {letters: # letter | # letters}."),
    YOU_MAY_MEAN_AND_TYPE("You may mean {word}, with {letters: # letter | # letters}; type {keysForLetters}."),
    KEY_FOR_A_LETTER("{key} for {letter}");

    private final String english;

    WordsSays(String english) {
        this.english = english;
    }

    @Override
    public String english() {
        return english;
    }
}

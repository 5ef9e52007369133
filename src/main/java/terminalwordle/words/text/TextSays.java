package terminalwordle.words.text;

import terminalwordle.messages.Phrase;

/** What is said of the text of a deck's cards. */
enum TextSays implements Phrase {
    CARDS_CUT_SHORT("In {entries: # entry | # entries}, a note or notation is not asked."),
    ROWS_OF_SEVERAL_CARDS("{rows: # row gives | # rows give} several cards."),
    GIVES_SEVERAL_CARDS("{entry} gives {cards} cards."),
    ROWS_TURNED_ROUND(
            "Turned round {rows: # row that has its | # rows that have their} languages the other way; --column turns none."),
    TURNED_ROUND("{entry} is asked, with the clue {clue}: its row was turned round."),
    LONG_ENTRIES("In {entries: # long entry | # long entries}, the first words are given."),
    ONLY_THE_END_IS_ASKED("Of {entry}, only {end} is asked."),
    CLUES_CUT_SHORT("In {clues: # clue | # clues}, a part that gives the answer away or is not asked is left out."),
    CLUES_WITHOUT_ROOM("Merged cards have no room for all of {clues: # clue | # clues}."),
    NO_ROOM_FOR_A_CLUE("The card of {entry} has no room for all of its further clue {clue}."),
    ENTRIES_PLAYED_WHOLE("{entries: # entry | # entries} with a comma, colon, slash or gap must be typed whole."),
    PLAYED_WHOLE("{entry} must be typed whole."),
    MORE_PLAYED_WHOLE("{entries: # more entry | # more entries} must be typed whole."),
    HOW_TO_MARK_A_NOTE("If part of such an entry is only a note or another choice, put that part in brackets."),
    HOW_TO_SEE_THE_CUTS("Some cards are not played just as written; see wordle words FILE --cards."),
    PLAYED_AS("{entry} is played as {played}."),
    MERGED_WITH("{entry} is played as {played}, on one card with {earlierEntry}."),
    CLUE_SHOWN_AS("The clue of {entry} is {shown}, from {written}."),
    MORE_CHANGES("Those are the {most} largest losses; {rest: # more is | # more are} not listed."),
    ENTRIES_MERGED("Merged {entries: # repeated entry | # repeated entries}."),
    /** This stands in a clue where the answer would. */
    BLANK("{underscores} || blank");

    private final String english;

    TextSays(String english) {
        this.english = english;
    }

    @Override
    public String english() {
        return english;
    }
}

package terminalwordle.words.layout;

import terminalwordle.messages.Phrase;

/** What a player is told about how a word file was read. */
enum LayoutSays implements Phrase {
    TITLES_SKIPPED("Skipped the {titles: title | titles} {lines}."),
    HEADER_SKIPPED("Skipped the header {line}."),
    LINES_SKIPPED("Skipped {count: # line | # lines} without the separator: {lines}."),
    NOTES_SKIPPED("Skipped {count: # line | # lines} of other text: {lines}."),
    // A game says these four instead, where a quote would give an answer away.
    TITLES_SKIPPED_UNQUOTED("Skipped {titles: a title | # titles}."),
    HEADER_SKIPPED_UNQUOTED("Skipped a header."),
    LINES_SKIPPED_UNQUOTED("Skipped {count: # line | # lines} without the separator."),
    NOTES_SKIPPED_UNQUOTED("Skipped {count: # line | # lines} of other text."),
    LINE_SKIPPED("Skipped the line {line}."),
    ROW_SKIPPED("Skipped the row with {clue}: it has no entry."),
    MORE_LINES_SKIPPED("Skipped {count: # more line | # more lines}."),
    ROWS_WITHOUT_AN_ENTRY("Skipped {count: # row | # rows} with nothing in the entry's column."),
    WIDE_ROWS("In {count: # row | # rows}, extra cells went into the clue."),
    WIDE_ROW("The row {row} has extra cells, which went into its clue."),
    MORE_WIDE_ROWS("{count: # more row has | # more rows have} extra cells."),
    HOW_TO_MEND_A_WIDE_ROW("If such a cell belongs to the entry, put it in brackets after that, with no separator."),
    NOTE_TYPES_APART(
            "{types: # note type has its | # note types have their} cards in other columns, and those were taken."),
    DECKS_TURNED_ROUND(
            "{count: # deck in it has its | # decks in it have their} sides the other way round, and {count: was | were} turned."),
    REVERSE_CARDS_SKIPPED("Skipped the cards that are others turned round; --reverse asks that way."),
    SEVERAL_TABLES("Each further table or list was read by its own columns."),
    TITLE_MAY_BE_A_CARD("If that is a card, add --column 1."),

    EACH_LINE_IS_AN_ENTRY("Each line is one entry."),
    EACH_LINE_IS_A_SECRET("Each line is one secret; if this is a table, add --column 1."),
    ONLY_STEMS("A .dic file holds only stems, so most plurals and other forms are missing."),
    EVERY_COLUMN_TAKEN("Every column was taken; if this is a table, --column 1 takes only the first."),

    TOOK_A_COLUMN("Took column {column} of a table."),
    TOOK_A_COLUMN_AND_CLUES("Took column {column} of a table, with column {clues} as the clue."),
    TOOK_CLOZES("Took the hidden words of column {column}, with their sentences as the clues."),
    WORDS_MAY_BE_ELSEWHERE("If the words are in another column, choose it with --column."),
    CLUES_MAY_BE_ELSEWHERE("If the clues are in another column, choose it with --clue."),
    CLUES_MAY_BE_ON_THE_NEXT_LINE("If every second line is the meaning of the one above, add --clue 2."),
    CLUES_MAY_BE_ON_THE_LINE("If each line ends with its meaning, add --clue 2."),
    HEADER_MAY_BE_A_CARD("If the first row is no header, put one above it."),
    CARD_MAY_BE_A_HEADER("If the first row is a header, give one of its names to --column."),

    // The refusal is a whole clause, which says that a file has no usable word.
    TRY_ANOTHER_COLUMN("{refusal}; choose the words' column with --column, from 1 to {columns}"),
    WRITE_A_CARD_ON_EACH_LINE("{refusal}; give each word a line, with a tab before its meaning"),
    BROKEN_JSON(
            "the JSON in {file} is broken at line {line}; look there for a comma, quote or bracket too many or too few"),
    ONLY_ONE_COLUMN("this file is a list, with no second column for --column or --clue to choose"),
    CLUE_IS_THE_ENTRY("column {column} has the words, so --clue must name another"),
    NO_SUCH_HEADER("no column has the header {header}; give its number, from 1 to {columns}"),
    /** This names a number that is out of range. */
    THE_COLUMN("the column");

    private final String english;

    LayoutSays(String english) {
        this.english = english;
    }

    @Override
    public String english() {
        return english;
    }
}

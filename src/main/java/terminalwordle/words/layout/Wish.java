package terminalwordle.words.layout;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import terminalwordle.messages.Problem;
import terminalwordle.parsing.Range;
import terminalwordle.words.cells.ColumnChoice;
import terminalwordle.words.cells.LanguageName;
import terminalwordle.words.cells.LanguageNames;
import terminalwordle.words.direction.Spellings;

/**
 * What is wanted from a word file.
 *
 * @param column the header or number of the column that the player says has the entries, if any
 * @param clue the same for the clues
 * @param choice the player's answer to the question about a table, which settles everything
 * @param language the code of the language whose alphabet the file is read in, if one is called for
 * @param learnt the language that the player has named, if it is one that has no lists here
 * @param spellings tell which column is in that language
 */
public record Wish(
        EntryKind kind,
        Optional<String> column,
        Optional<String> clue,
        Optional<ColumnChoice> choice,
        Optional<String> language,
        Optional<LanguageName> learnt,
        Spellings spellings) {
    /** This leaves everything to the file. */
    public static Wish of(EntryKind kind) {
        return new Wish(
                kind,
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Spellings.NONE);
    }

    public Wish forKind(EntryKind other) {
        return new Wish(other, column, clue, choice, language, learnt, spellings);
    }

    public Wish withColumns(Optional<String> ofEntries, Optional<String> ofClues) {
        return new Wish(kind, ofEntries, ofClues, choice, language, learnt, spellings);
    }

    public Wish withChoice(ColumnChoice answer) {
        return new Wish(kind, column, clue, Optional.of(answer), language, learnt, spellings);
    }

    public Wish knowing(Spellings known) {
        return new Wish(kind, column, clue, choice, language, learnt, known);
    }

    Wish withoutChoice() {
        return new Wish(kind, column, clue, Optional.empty(), language, learnt, spellings);
    }

    /** Tells whether the player has said where the entries or the clues are, and so that the file is a table. */
    public boolean namesAColumn() {
        return column.isPresent() || clue.isPresent();
    }

    /** Tells whether the player wants more than whole lines without clues. */
    boolean needsASecondColumn() {
        boolean chosen = choice.filter(
                        answer -> answer.entry() > 0 || answer.clue().isPresent())
                .isPresent();
        return chosen || clue.isPresent() || !column.orElse("1").equals("1");
    }

    /** Tells whether the player has called a column by a cell of some row, which is then the header. */
    boolean namesOneOf(List<String> row) {
        return Stream.concat(column.stream(), clue.stream())
                .anyMatch(name -> !Range.isDigits(name) && row.stream().anyMatch(name::equalsIgnoreCase));
    }

    /** The code {@code custom} names no language, but only asks for the file's own letters. */
    Optional<String> builtInLanguage() {
        return language.filter(code -> !code.equals("custom"));
    }

    public Wish inLanguage(String code) {
        return new Wish(kind, column, clue, choice, Optional.of(code), learnt, spellings);
    }

    /** Returns this wish for a language that has no lists here, and is called by its ISO 639 code or in English. */
    public Wish learning(String name) {
        return new Wish(kind, column, clue, choice, language, LanguageName.of(name), spellings);
    }

    /** Returns the code of the language that the player has named, whether or not it has lists here. */
    Optional<String> namedLanguage() {
        return learnt.map(LanguageName::code).or(this::builtInLanguage);
    }

    /** Tells whether some cells are spelled as the named language is, and others are not. */
    boolean spellsOnly(List<String> one, List<String> other) {
        return builtInLanguage()
                .filter(code -> spellings.onlyTheFirstIsIn(code, one, other))
                .isPresent();
    }

    boolean isNamedBy(String heading) {
        boolean byItsCode =
                namedLanguage().isPresent() && LanguageNames.codeOf(heading).equals(namedLanguage());
        return byItsCode || learnt.filter(name -> name.isIn(heading)).isPresent();
    }

    /** Refuses an option that a file without columns cannot honour. */
    void refuseASecondColumn() {
        if (namesAColumn() && needsASecondColumn()) {
            throw Problem.usage(LayoutSays.ONLY_ONE_COLUMN);
        }
    }
}

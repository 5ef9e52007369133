package terminalwordle.games.wordle.game;

import terminalwordle.base.Text;
import terminalwordle.words.CardSigns;
import terminalwordle.words.Flashcard;

/**
 * How an answer lies on the board. Most are only letters, and a lesson's entry may have spaces and signs between them.
 *
 * @param cells has {@link #LETTER} for each letter, and each sign as itself
 */
public record Shape(String cells) {
    public static final char LETTER = '_';

    public static Shape ofWord(int letters) {
        return new Shape(String.valueOf(LETTER).repeat(letters));
    }

    public static Shape of(Flashcard card) {
        StringBuilder cells = new StringBuilder();
        for (char c : card.shape().toCharArray()) {
            cells.append(CardSigns.isSign(c) ? c : LETTER);
        }
        return new Shape(cells.toString());
    }

    public boolean hasSigns() {
        return !cells.replace(String.valueOf(LETTER), "").isEmpty();
    }

    /** Returns how many letters stand before a cell, which is the place in the word of a letter in that cell. */
    public int placeAt(int cell) {
        int letters = 0;
        for (int before = 0; before < cell; before++) {
            if (cells.charAt(before) == LETTER) {
                letters++;
            }
        }
        return letters;
    }

    /** Tells whether a sign stands right before the letter at some place. */
    public boolean hasASignBefore(int place) {
        for (int cell = 0; cell < cells.length(); cell++) {
            if (cells.charAt(cell) != LETTER && placeAt(cell) == place) {
                return true;
            }
        }
        return false;
    }

    /** Takes this shape's own signs out of what a player has typed, since only the letters count. */
    public String withoutSigns(String typed) {
        if (!hasSigns()) {
            return typed;
        }
        StringBuilder letters = new StringBuilder();
        for (char c : Text.ascii(typed).toCharArray()) {
            boolean sign = c == ' ' || c == '-' || (c != LETTER && cells.indexOf(c) >= 0);
            if (!sign) {
                letters.append(c);
            }
        }
        return letters.toString();
    }
}

package terminalwordle.games.wordle.cards;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import terminalwordle.base.Letters;
import terminalwordle.games.wordle.game.Shape;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.words.CardSigns;
import terminalwordle.words.Flashcard;
import terminalwordle.words.alphabet.Alphabet;

/**
 * Compares what a player types with a card, accents and all. Text takes three forms here: as it is typed; its
 * <i>letters</i>, in lower case and without signs, such as {@code cœur}; and its <i>tiles</i>, one for each place on
 * the board, such as {@code coeur}.
 */
record CardSpelling(Flashcard card, Alphabet alphabet) {
    /** Puts each combining mark on the letter before it and, if the keys for accents are in use, each of those too. */
    String withAccents(String typing, int firstPlace, boolean keysInUse) {
        StringBuilder text = new StringBuilder();
        int place = firstPlace;
        for (char c : typing.toCharArray()) {
            Optional<Character> accented = Optional.empty();
            int last = text.length() - 1;
            if (last >= 0 && Character.isLetter(text.charAt(last))) {
                if (Alphabet.isAccent(c)) {
                    accented = Accent.joined(text.charAt(last), c);
                } else if (keysInUse && isFree(c, place)) {
                    accented = Accent.typedOn(text.charAt(last), c);
                }
            }
            if (accented.isPresent()) {
                text.setCharAt(last, accented.get());
            } else {
                text.append(c);
                place += tiles(letters(String.valueOf(c))).length();
            }
        }
        return text.toString();
    }

    /** A key is no accent if it types a letter of the language, or a sign that stands at this place, as in qu'il. */
    private boolean isFree(char key, int place) {
        boolean typesALetter = !letters(String.valueOf(key)).isEmpty();
        return !typesALetter
                && !(card.shape().indexOf(key) >= 0 && Shape.of(card).hasASignBefore(place));
    }

    /** A player may type all of a sentence whose start was given. Any other text stays as it is. */
    String withoutTheLead(String typing) {
        String lead = alphabet.fold(letters(card.lead()));
        if (lead.isEmpty() || tiles(letters(typing)).length() <= card.word().length()) {
            return typing;
        }
        for (int end = 0; end < typing.length(); end++) {
            boolean startsAWord = Character.isLetter(typing.charAt(end));
            if (startsAWord && alphabet.fold(letters(typing.substring(0, end))).equals(lead)) {
                return typing.substring(end);
            }
        }
        return typing;
    }

    String letters(String text) {
        StringBuilder letters = new StringBuilder();
        for (char c : text.toCharArray()) {
            String played = alphabet.typed(String.valueOf(c));
            if (!played.isEmpty() && alphabet.spells(played)) {
                boolean losesSomething = Character.isLetter(c) && !Alphabet.isAscii(c) && Letters.allLetters(played);
                letters.append(losesSomething ? String.valueOf(Character.toLowerCase(c)) : played);
            }
        }
        return letters.toString();
    }

    /** Returns the letters of a text that is played as some word, or that word if they would not give it back. */
    String lettersOf(String text, String word) {
        String letters = letters(text);
        return alphabet.fold(letters).equals(word) ? letters : word;
    }

    String tiles(String letters) {
        StringBuilder tiles = new StringBuilder();
        for (char letter : letters.toCharArray()) {
            String played = alphabet.fold(String.valueOf(letter));
            tiles.append(played.length() == 1 ? String.valueOf(letter) : played);
        }
        return tiles.toString();
    }

    private String ownLetters() {
        return lettersOf(CardSigns.lettersOf(card.asked()), card.word());
    }

    String ownTiles() {
        return tiles(ownLetters());
    }

    /** Returns the places that have the right letter with the wrong accent. One that no key types is never wrong. */
    List<Integer> wrongAccents(String letters) {
        String word = alphabet.fold(letters);
        String tiles = tiles(letters);
        String own = ownTiles();
        List<Integer> places = new ArrayList<>();
        for (int place = 0; place < own.length(); place++) {
            boolean sameLetter = word.charAt(place) == card.word().charAt(place);
            if (sameLetter && tiles.charAt(place) != own.charAt(place) && Accent.canBeTyped(own.charAt(place))) {
                places.add(place);
            }
        }
        return places;
    }

    /** Says how the card is spelled, wherever the letters of a winning guess differ from it. */
    Message remarkOn(String letters) {
        String own = ownTiles();
        Set<Character> accented = new LinkedHashSet<>();
        Set<Character> plain = new LinkedHashSet<>();
        for (int place : wrongAccents(letters)) {
            char letter = own.charAt(place);
            Set<Character> kind = Alphabet.isAscii(letter) ? plain : accented;
            kind.add(letter);
        }
        Set<Character> withoutKeys = new LinkedHashSet<>();
        for (char letter : ownLetters().toCharArray()) {
            if (!alphabet.has(letter) && !Accent.canBeTyped(letter) && letters.indexOf(letter) < 0) {
                withoutKeys.add(letter);
            }
        }
        List<Message> sentences = new ArrayList<>();
        if (!accented.isEmpty()) {
            sentences.add(CardSays.MIND_THE_ACCENT.with(named(accented)));
        }
        if (!plain.isEmpty()) {
            sentences.add(CardSays.HAS_NO_ACCENT.with(named(plain)));
        }
        for (char letter : withoutKeys) {
            String written = String.valueOf(letter);
            sentences.add(CardSays.FINE_WITHOUT_THE_KEY.with(As.quoted(written), As.quoted(alphabet.fold(written))));
        }
        return As.spaced(sentences);
    }

    private static Message named(Set<Character> letters) {
        return As.allOf(letters.stream()
                .map(letter -> Accent.named(letter, As.quoted(String.valueOf(letter))))
                .toList());
    }
}

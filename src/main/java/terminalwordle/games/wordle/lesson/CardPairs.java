package terminalwordle.games.wordle.lesson;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import terminalwordle.base.Text;
import terminalwordle.base.Typos;
import terminalwordle.words.CardSigns;
import terminalwordle.words.Flashcard;
import terminalwordle.words.alphabet.Alphabet;

/**
 * Finds which card of a changed deck each earlier card has become. The surest signs are tried first, and no card is
 * paired twice. Within a deck, a card is known by its written entry.
 */
final class CardPairs {
    private final List<Flashcard> before;
    private final List<Flashcard> after;
    private final Map<String, Flashcard> successors = new HashMap<>();
    private final Set<String> taken = new HashSet<>();
    private final int shared;

    CardPairs(List<Flashcard> before, List<Flashcard> after) {
        this.before = before;
        this.after = after;
        pair(Flashcard::written, Flashcard::written, (earlier, later) -> true);
        // An earlier release asked for the notation that is now only shown.
        pair(Flashcard::written, Flashcard::shown, (earlier, later) -> true);
        // It may also have taken another part of the same text, as it did of a sentence with a comma.
        pair(Flashcard::shown, Flashcard::shown, (earlier, later) -> true);
        pair(CardPairs::bareLetters, CardPairs::bareLetters, CardPairs::haveOneClue);
        pair(Flashcard::clue, Flashcard::clue, CardPairs::isRespeltUnderItsClue);
        pair(CardPairs::bareLetters, CardPairs::bareLetters, (earlier, later) -> true);
        pair(Flashcard::word, CardPairs::mainWord, CardPairs::cluesAgree);
        pair(CardPairs::mainWord, Flashcard::word, CardPairs::cluesAgree);
        shared = successors.size();
        pairCorrectionsInPlace();
    }

    Optional<Flashcard> successorOf(Flashcard earlier) {
        return Optional.ofNullable(successors.get(earlier.written()));
    }

    /** Counts the pairs that show the decks to be related. Mere near spellings do not, or a list of plurals would. */
    int shared() {
        return shared;
    }

    /** Pairs the cards that are still single, where their keys are equal and they pass a further test. */
    private void pair(
            Function<Flashcard, String> earlierKey,
            Function<Flashcard, String> laterKey,
            BiPredicate<Flashcard, Flashcard> test) {
        Map<String, List<Flashcard>> single = new HashMap<>();
        for (Flashcard later : after) {
            if (!taken.contains(later.written())) {
                single.computeIfAbsent(laterKey.apply(later), key -> new ArrayList<>())
                        .add(later);
            }
        }
        for (Flashcard earlier : before) {
            if (successorOf(earlier).isEmpty()) {
                for (Flashcard later : single.getOrDefault(earlierKey.apply(earlier), List.of())) {
                    if (test.test(earlier, later)) {
                        join(earlier, later);
                    }
                }
            }
        }
    }

    private void join(Flashcard earlier, Flashcard later) {
        if (successorOf(earlier).isEmpty() && taken.add(later.written())) {
            successors.put(earlier.written(), later);
        }
    }

    /** Without a clue, a near spelling is a correction only if it stands beside the same neighbour as before. */
    private void pairCorrectionsInPlace() {
        for (int place = 0; place < before.size(); place++) {
            if (successorOf(before.get(place)).isEmpty()) {
                pairBesideNeighbour(place, -1);
                pairBesideNeighbour(place, 1);
            }
        }
    }

    private void pairBesideNeighbour(int place, int side) {
        OptionalInt neighbour = placeAfterwards(place + side);
        if (neighbour.isEmpty()) {
            return;
        }
        int laterPlace = neighbour.getAsInt() - side;
        if (laterPlace < 0 || laterPlace >= after.size()) {
            return;
        }
        Flashcard earlier = before.get(place);
        Flashcard later = after.get(laterPlace);
        if (cluesAgree(earlier, later) && Typos.isNear(earlier.word(), later.word())) {
            join(earlier, later);
        }
    }

    /** The two ends of a deck count as neighbours too. */
    private OptionalInt placeAfterwards(int place) {
        if (place < 0) {
            return OptionalInt.of(-1);
        }
        if (place == before.size()) {
            return OptionalInt.of(after.size());
        }
        return successorOf(before.get(place)).stream().mapToInt(after::indexOf).findFirst();
    }

    /** The letters are the same in any language, so that naming the language of a file loses nothing. */
    private static String bareLetters(Flashcard card) {
        return Alphabet.ENGLISH.fold(card.word());
    }

    /** Returns the last of an entry's longest words, such as the noun after an article. */
    private static String mainWord(Flashcard card) {
        String main = "";
        for (String part : Text.split(card.shape(), ' ')) {
            String word = CardSigns.lettersOf(part);
            if (word.length() >= main.length()) {
                main = word;
            }
        }
        return main;
    }

    private static boolean haveOneClue(Flashcard earlier, Flashcard later) {
        return earlier.clue().equals(later.clue());
    }

    private static boolean cluesAgree(Flashcard earlier, Flashcard later) {
        return earlier.clue().isEmpty() || later.clue().isEmpty() || haveOneClue(earlier, later);
    }

    /** Another word for the same clue has not been learnt, so the entries must be alike as well. */
    private static boolean isRespeltUnderItsClue(Flashcard earlier, Flashcard later) {
        if (earlier.clue().isEmpty()) {
            return false;
        }
        String was = earlier.word();
        String is = later.word();
        return was.contains(is) || is.contains(was) || Typos.isNear(was, is);
    }
}

package terminalwordle.games.wordle.cards;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import terminalwordle.base.Lists;
import terminalwordle.engine.game.Move;
import terminalwordle.engine.game.Outcome;
import terminalwordle.engine.session.Session;
import terminalwordle.engine.statistics.PlayerRecord;
import terminalwordle.games.wordle.game.AskedCard;
import terminalwordle.games.wordle.game.Ending;
import terminalwordle.games.wordle.game.Series;
import terminalwordle.games.wordle.game.Shape;
import terminalwordle.games.wordle.game.WordleGame;
import terminalwordle.games.wordle.puzzle.Puzzle;
import terminalwordle.games.wordle.rules.Demand;
import terminalwordle.games.wordle.rules.HintedLetter;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.settings.Settings;
import terminalwordle.words.Flashcard;
import terminalwordle.words.WordLists;
import terminalwordle.words.meanings.Meaning;

/**
 * A game that asks one card after another. It plays the go on the board, so a lesson or a sitting of study says only
 * which card comes next, how it stands and how it is stored.
 */
public interface CardSeries extends Series {
    /** Returns the goes so far. The last of them is on the board. */
    List<CardGo> goes();

    /** Returns this game with another state of the go that is on the board. Every move on a card comes through here. */
    CardSeries withGo(CardGo played);

    /** Returns this game with a go at the next card, once the one on the board is over. */
    CardSeries withNextCard();

    CardSeries asAbandoned();

    /** Returns those of the deck's cards whose clues pass a test. */
    List<Flashcard> cardsWhoseClue(Predicate<String> test);

    default CardGo go() {
        return Lists.last(goes());
    }

    @Override
    default List<Puzzle> puzzles() {
        return goes().stream().map(CardGo::puzzle).toList();
    }

    @Override
    default Puzzle puzzle() {
        return go().puzzle();
    }

    @Override
    default WordleGame with(Puzzle played) {
        return withGo(go().with(played));
    }

    @Override
    default Outcome<WordleGame> apply(Move move, WordLists words, Settings settings) {
        if (move == Move.Basic.NEXT) {
            return Outcome.of(withNextCard());
        }
        if (move == Move.Basic.HINT) {
            return hint();
        }
        if (move == Move.Basic.ABANDON) {
            return Outcome.of(asAbandoned());
        }
        if (move instanceof Move.SettingChanged) {
            // Hard mode does not apply to a card.
            return Outcome.unchanged();
        }
        if (move instanceof Move.Enter enter) {
            Optional<CardSays> remark = remarkOn(enter.text());
            if (remark.isPresent()) {
                return Outcome.refused(remark.get());
            }
            return Series.super.apply(new Move.Enter(guessIn(enter.text())), words, settings);
        }
        return Series.super.apply(move, words, settings);
    }

    @Override
    default boolean wantsAnotherAnswer(String typed) {
        return remarkOn(typed).filter(remark -> remark != CardSays.RIGHT_SO_FAR).isPresent();
    }

    private Optional<CardSays> remarkOn(String typed) {
        return OtherAnswers.remarkOn(shape().withoutSigns(guessIn(typed)), this);
    }

    private String guessIn(String typed) {
        String asked = go().spelling().withoutTheLead(typed);
        String text = go().spelling().withAccents(asked, 0, go().accentsCount());
        // Spaces and hyphens are passed over on every card, and not only on those that have some.
        return text.replace(" ", "").replace("-", "");
    }

    @Override
    default WordleGame withGuess(String word, String typed) {
        return withGo(go().withGuess(word, shape().withoutSigns(typed)));
    }

    @Override
    default Optional<AskedCard> askedCard() {
        return Optional.of(new GoOnTheBoard(go()));
    }

    /** A hint that has nothing new to give is not counted. */
    private Outcome<WordleGame> hint() {
        OptionalInt place = LetterHints.nextPlace(puzzle().wordle(), go().hinted());
        if (place.isEmpty()) {
            return Outcome.unchanged(CardSays.NO_HINT_LEFT);
        }
        CardGo helped = go().withHint(place.getAsInt());
        return Outcome.of(withGo(helped), LetterHints.sentence(helped, place.getAsInt()));
    }

    @Override
    default Predicate<String> legalGuesses(WordLists words) {
        return word -> true;
    }

    @Override
    default List<HintedLetter> hintedLetters() {
        String answer = puzzle().wordle().answer();
        return go().hinted().stream()
                .map(place -> new HintedLetter(0, new Demand.At(place, answer.charAt(place))))
                .toList();
    }

    @Override
    default Shape shape() {
        return Shape.of(go().card());
    }

    @Override
    default boolean welcomes() {
        return goes().size() == 1;
    }

    @Override
    default boolean coached() {
        return false;
    }

    /** Until the puzzle is over, the word is blanked out of its own explanation. */
    @Override
    default Message clue() {
        if (puzzle().over()) {
            return As.own(go().card().clue());
        }
        return go().clue().withBlanks();
    }

    @Override
    default List<Message> figures(WordLists words) {
        return List.of();
    }

    /** The deck's own explanation of a word is preferred to the dictionary's. */
    @Override
    default Ending ending(Session session) {
        if (clue().isEmpty()) {
            return Ending.withoutRecord(
                    go().clue().ourMeaning().map(Meaning::sentence).stream().toList(), List.of());
        }
        return Ending.withoutRecord(List.of(clue()), List.of());
    }

    /** This is what giving up one card costs. A game adds what abandoning all of it does. */
    @Override
    default Message stakes(Move move, PlayerRecord record) {
        return CardSays.COUNTS_AS_MISSED;
    }
}

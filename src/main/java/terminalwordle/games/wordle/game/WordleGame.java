package terminalwordle.games.wordle.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import terminalwordle.engine.daily.DailySays;
import terminalwordle.engine.game.Contest;
import terminalwordle.engine.game.EveryGameSays;
import terminalwordle.engine.game.GameId;
import terminalwordle.engine.game.Move;
import terminalwordle.engine.game.Outcome;
import terminalwordle.engine.game.Reviewable;
import terminalwordle.engine.session.Session;
import terminalwordle.engine.statistics.PlayerRecord;
import terminalwordle.frontend.Request;
import terminalwordle.games.wordle.puzzle.Puzzle;
import terminalwordle.games.wordle.puzzle.ShareText;
import terminalwordle.games.wordle.rules.Difficulty;
import terminalwordle.games.wordle.rules.HintedLetter;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.games.wordle.wording.WordleWording;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.messages.Report;
import terminalwordle.settings.Settings;
import terminalwordle.words.WordLists;

/**
 * A game that is played on a Wordle board. The default methods describe a game of one puzzle, and every other kind of
 * game overrides those in which it differs, so that nothing has to ask which kind it has.
 */
public interface WordleGame extends Contest<WordleGame> {
    /** Returns the puzzle that is on the board. */
    Puzzle puzzle();

    /** Returns this game with another state of the puzzle that is on the board. */
    WordleGame with(Puzzle played);

    /** Returns the request for the game that follows this one. */
    Request sequel();

    /** Returns this game after a guess that has been let through, for which the player typed some text. */
    default WordleGame withGuess(String word, String typed) {
        return with(puzzle().guess(word));
    }

    /** Returns the card that the puzzle asks for, in a lesson or in study. */
    default Optional<AskedCard> askedCard() {
        return Optional.empty();
    }

    /** Returns a guess as the board shows it. */
    default String shownGuess(int row) {
        if (askedCard().isPresent()) {
            return askedCard().get().shownGuess(row);
        }
        return puzzle().wordle().guesses().get(row);
    }

    /** Returns whoever is playing the same word beside the player. */
    default Optional<Rival> rival() {
        return Optional.empty();
    }

    /** Returns how the game stands, if it has several puzzles. */
    default Optional<Standing> standing() {
        return Optional.empty();
    }

    /** Tells whether the full screen starts the next puzzle after a pause, without waiting for a key. */
    default boolean movesOnByItself() {
        return false;
    }

    /** Returns what identifies the game, such as {@code Puzzle 1898}, {@code 6 letters} and {@code Hard mode}. */
    default List<Message> facts() {
        return puzzle().facts();
    }

    /** Returns what the player is told of the word beforehand, which in most games is nothing. */
    default Message clue() {
        return Message.NONE;
    }

    /** Returns the letters that hints have given of the puzzle on the board. */
    default List<HintedLetter> hintedLetters() {
        return puzzle().hintedLetter().stream().toList();
    }

    /** Tells whether the coach reviews this game, and whether it can be shared. */
    default boolean coached() {
        return true;
    }

    /** Tells whether the puzzle can be sent to a friend. */
    default boolean challengeable() {
        return coached() && puzzle().rules().boards() == 1;
    }

    /** Returns what the help has to add about this kind of game. */
    default List<Message> ownRules() {
        return List.of();
    }

    /** Returns what line mode says after its welcome. */
    default List<Message> openingLines() {
        return List.of();
    }

    /** Returns the test of whether some letters count as a word. */
    default Predicate<String> legalGuesses(WordLists words) {
        return puzzle().legalGuesses(words);
    }

    default Shape shape() {
        return Shape.ofWord(puzzle().rules().length());
    }

    /** Tells whether line mode welcomes a person to the puzzle on the board, which in a lesson is only its first. */
    default boolean welcomes() {
        return true;
    }

    /** Returns the first words to say once the puzzle is finished, which after a plain loss are none. */
    default Message headline() {
        return Praise.of(puzzle().wordle());
    }

    /** Returns the skill and luck of each player who can be rated. It takes a search. */
    default List<Message> figures(WordLists words) {
        return Ending.skillAndLuck(puzzle().wordle(), words).stream().toList();
    }

    /** Works out what there is to say of the finished puzzle. It takes a search, and may read the record. */
    default Ending ending(Session session) {
        return Ending.withRecord(puzzle(), figures(session.words()), session);
    }

    /** Returns the text to share, with the skill and the luck of the puzzle on the board unless those are empty. */
    default Message shareText(Message figures) {
        return new ShareText(puzzle(), figures);
    }

    /** Returns the text to share as the player has set it. That may take a search. */
    default Message share(WordLists words, Settings settings) {
        return shareText(Ending.sharedFigures(puzzle().wordle(), words, settings));
    }

    default WordleGame withDifficulty(Difficulty difficulty) {
        return with(puzzle().withDifficulty(difficulty));
    }

    @Override
    default GameId id() {
        return puzzle().id();
    }

    @Override
    default Stage stage() {
        return puzzle().over() ? Stage.OVER : Stage.PLAYING;
    }

    @Override
    default boolean begun() {
        return puzzle().begun();
    }

    @Override
    default Outcome<WordleGame> apply(Move move, WordLists words, Settings settings) {
        return PuzzleMoves.apply(this, move, words, settings);
    }

    @Override
    default Message stakes(Move move, PlayerRecord record) {
        List<Message> sentences = new ArrayList<>();
        Streaks.endedByLosing(puzzle(), record).ifPresent(sentences::add);
        sentences.add(EveryGameSays.COUNTS_AS_A_LOSS);
        if (playedOnce()) {
            sentences.add(DailySays.PLAYED_ONCE);
        }
        return As.spaced(sentences);
    }

    @Override
    default Report help() {
        return WordleHelp.of(this);
    }

    @Override
    default Optional<Reviewable> reviewable() {
        if (!puzzle().over() || !coached()) {
            return Optional.empty();
        }
        return Optional.of(new FinishedWordle(puzzle().wordle(), puzzle().hints(), this::shareText));
    }

    @Override
    default Optional<Message> parting(WordLists words, Settings settings) {
        if (!puzzle().over()) {
            return Optional.empty();
        }
        return Optional.of(share(words, settings));
    }

    @Override
    default void preload(WordLists words) {
        Rules rules = puzzle().rules();
        words.in(rules.language()).dictionary().load(rules.length());
        loadSpellings();
    }

    /** The verdict spells the answer as its language does, so wording it once reads whatever that needs. */
    private void loadSpellings() {
        WordleWording.verdict(puzzle().wordle());
    }

    /** Tells whether some text answers the clue, though the wanted answer starts otherwise. */
    default boolean wantsAnotherAnswer(String typed) {
        return false;
    }
}

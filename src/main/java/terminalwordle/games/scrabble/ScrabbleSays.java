package terminalwordle.games.scrabble;

import terminalwordle.messages.Phrase;

/** What Scrabble says. A hand is the tiles of one deal, and a go is one player's turn at all of them. */
enum ScrabbleSays implements Phrase {
    NAME("Scrabble hands"),
    NAME_IN_BRIEF("words from your tiles"),
    DUEL("Scrabble duel"),
    DUEL_IN_BRIEF("against the computer"),
    HAND_SIZE_SETTING("Scrabble hand size"),
    IN_THE_STATISTICS("Scrabble"),
    STATISTICS("{hands: # hand | # hands}, {points: # point | # points}, best hand {best}"),

    ABOUT_THE_COMMAND("Make words from hands of tiles"),
    ABOUT_THE_HANDS_OPTION("The number of hands, 1 to 100"),
    ABOUT_THE_SIZE_OPTION("The tiles in a hand, 3 to 15 (7) || The tiles in a hand, 3 to 15, 7"),
    ABOUT_THE_HAND_OPTION("Practise on these tiles, such as 'acfi*tx'"),

    TILES_SET_THE_SIZE("the tiles set the size"),
    NOT_TILES("a hand holds only the letters a to z and *, not {typed}"),
    WRONG_NUMBER_OF_TILES("a hand has {fewest} to {most} tiles, not {given}"),
    TOO_MANY_WILDCARDS("a hand can hold only one wildcard (*) || a hand can hold only one wildcard, *"),
    NO_HAND_HOLDS_A_WORD("no hand of {size} tiles can hold any word of the list"),
    ENGLISH_ONLY("Scrabble hands are played in English only, since the tiles and their values are English"),
    // These name the thing that a refusal is about.
    THE_HAND_SIZE("the hand size"),
    THE_NUMBER_OF_HANDS("the number of hands"),
    A_TOTAL("a total"),

    PLAYED_IN_ENGLISH("Scrabble hands are played in English."),
    CONTINUING_AS_BEFORE("Continuing your unfinished hands as before; start a new game to change the numbers."),
    CONTINUING_AT_THEIR_LEVEL("Continuing your unfinished hands at their own level."),
    HOW_MANY_TILES("How many tiles in a hand?"),
    HOW_MANY_HANDS("How many hands?"),

    WELCOME("Welcome to Scrabble hands!"),
    HAND_NUMBER("Hand {number} of {hands}"),
    HAND_NUMBER_AND_TOTAL("Hand {number} of {hands}. Total so far: {points} points."),
    CURRENT_HAND("Current hand: {tiles}"),
    WILDCARD("wildcard"),
    ENTER_A_WORD("Enter a word, or . to end the hand: || Word, or a dot to stop:"),
    WORD_ON_THE_BOARD("\"{word}\": {points} points"),

    SUBSTITUTE("Substitute a letter?"),
    WHICH_LETTER("Which letter?"),
    WILDCARD_STAYS("The wildcard cannot be substituted."),
    NOT_IN_YOUR_HAND("{typed} is not a letter in your hand."),
    SUBSTITUTED("{letter} became {drawn}."),
    // Without a pause, a voice takes the letter A for the article.
    A_BEFORE_A_WORD("{letter} || {letter},"),

    WORD_EARNED("\"{word}\" earned {points} points. Total: {total} points."),
    WORD_TOO_SHORT("\"{word}\" is too short, and its tile is used up. Total: {total} points."),
    WORD_NOT_IN_HAND("\"{word}\" needs tiles that you do not hold; those you do are used up. Total: {total} points."),
    WORD_UNKNOWN("\"{word}\" is not in the dictionary, and its tiles are used up. Total: {total} points."),
    WORD_TAKEN("The computer played \"{word}\", so you cannot. That cost nothing."),
    ONLY_TILES("A word holds only letters and *. That cost nothing."),
    NO_HINTS("Scrabble has no hints, but the best play is shown after each hand."),

    HAND_IS_OVER("The hand is over, with {points} points."),
    REPLAY("Replay this hand?"),
    HAND_SCORE("Score for this hand: {points} points"),
    STANDINGS("You: {yours} points. Computer: {computers} points."),
    SERIES_SCORE("Total score over {hands: # hand | # hands}: {points}"),
    SERIES_SCORE_AND_WINNER("Total score over {hands: # hand | # hands}: {points}. {winner}"),
    YOU_WIN("You win!"),
    COMPUTER_WINS("The computer wins."),
    TIE("It is a tie."),
    YOU_GAVE_UP("You gave up, so the computer wins."),
    STAKES_OF_A_DUEL("The series ends, and the computer wins it."),
    STAKES_ALONE("The series ends with the points that you have."),

    COMPUTER_PLAYED("The computer played {words}. Its total: {points} points."),
    COMPUTER_PLAYED_NOTHING("The computer played nothing. Its total: 0 points."),
    COMPUTERS_WORD("\"{word}\" for {points}"),
    BEST_POSSIBLE("Best possible: {play}"),
    IN_EVERYDAY_WORDS("In everyday words: {play}"),
    PLAY("{points} points ({turns}) || {points} points, {turns}"),
    PLAY_OF_NO_WORD("0 points (no word) || 0 points, no word"),
    TURN_AFTER_THROWING_AWAY("throw away {tiles}, then play {word}"),
    TURN_AFTER_THROWING_AWAY_IN_A_PIPE("throw away {tiles}, {word}"),
    NO_MEANING("{word}: too rare for our list of meanings"),

    HELP_TITLE("How to play Scrabble hands"),
    HELP_ON_THE_AIM("Make words of two or more letters from your tiles. Type * for the wildcard, which stands for a"
            + " vowel. An invalid word scores nothing and still uses up its tiles."),
    HELP_ON_THE_SCORE("Score = the tiles' values × (7 × length - 3 × tiles left over), and the multiplier is at"
            + " least 1. Long words pay."
            + " || A word scores its tiles' values times a multiplier. That is 7 for each letter, less 3 for each"
            + " tile left over, and at least 1. Long words pay."),
    HELP_ON_A_HAND("Once a hand you may substitute a letter before playing, and replay afterwards; the better score"
            + " counts. The computer, if it plays, takes the best words that you left, and a replay cannot use its"
            + " words."),
    HELP_ON_THE_VALUES("Values: * 0; aeilnorstu 1; dg 2; bcmp 3; fhvwy 4; k 5; jx 8; qz 10."
            + " || Q and Z are worth 10. J and X, 8. K, 5. F, H, V, W and Y, 4. B, C, M and P, 3. D and G, 2."
            + " Any other letter is worth 1, and the wildcard nothing."),

    // The rest is only for the full screen. A narrow window gets the brief form of a caption.
    TITLE("SCRABBLE"),
    YOUR_TOTAL("Total: {points}"),
    COMPUTERS_TOTAL("Computer: {points}"),
    COMPUTERS_TOTAL_AT_A_LEVEL("Computer ({level}): {points} || Computer, {level}: {points}"),
    MAY_SWAP("You may swap one letter for a new one before you play."),
    MAY_SWAP_IN_BRIEF("You may swap one letter."),
    TYPE_WITH_A_WILDCARD("Type a word. Long words pay, and * is any vowel."),
    TYPE_WITH_A_WILDCARD_IN_BRIEF("Type a word. * is any vowel."),
    TYPE_OR_END("Type a word, or . to end the hand."),
    TYPE_OR_END_IN_BRIEF("Type a word, or . to stop."),
    WOULD_EARN("{value} × {multiplier} = {points: # point | # points} if it is a word"
            + " || {value} times {multiplier} = {points: # point | # points} if it is a word"),
    WOULD_EARN_IN_BRIEF("{points: # point | # points} if it is a word"),
    ABOUT_A_REPLAY("A replay has the same tiles, and the better score counts."),
    ABOUT_A_REPLAY_IN_BRIEF("The better score counts."),
    ON_THE_WILDCARD("vowel"),
    END_THIS_HAND("End this hand?"),
    NOTHING_TYPED("Type a word, or . to end the hand"),
    NO_TILE("No tile for {letter}"),
    LEFT_OUT("{letter} was left out: you have no tile for it."),

    // These are the footer's keys, and what they do.
    KEY_FOR_YES("Y"),
    KEY_FOR_NO("N"),
    BACKSPACE_KEY("Backspace"),
    SPACE_KEY("Space"),
    TO_SAY_YES("yes"),
    TO_SAY_NO("no"),
    TO_GO_BACK("back"),
    TO_GO_ON("next hand"),
    TO_END_THE_HAND("end hand"),
    TO_PLAY("play"),
    TO_SHUFFLE("shuffle"),

    // These are the score sheet's headings, the names of its rows, and its cells.
    THIS_HAND("This hand"),
    THE_SERIES("The series"),
    ROW_OF_HANDS("Hand"),
    YOUR_ROW("You"),
    COMPUTERS_ROW("Computer"),
    REPLAYS_ROW("Replay"),
    PLAYS_NEXT("plays next"),
    IF_YOU_LIKE("if you like"),
    WORD_WITH_POINTS("{word} {points}"),
    WORDS_THAT_GO_ON("{words},"),
    NO_WORDS("no words"),
    NOT_WORKED_OUT_YET("… ||");

    private final String english;

    ScrabbleSays(String english) {
        this.english = english;
    }

    @Override
    public String english() {
        return english;
    }
}

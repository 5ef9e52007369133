package terminalwordle.games.hangman.coach.candidates;

import terminalwordle.words.Grades;
import terminalwordle.words.grades.Familiarity;
import terminalwordle.words.grades.Likelihood;

/**
 * How likely somebody is to pick a word as a secret. It goes by how much the word is used and how well it is known,
 * and never by whether it is among the game's own secrets.
 */
final class WordWeights {
    /** This is the weight of a word in daily use, and of each of the player's own words. */
    static final int EVERYDAY = 1000;

    /** In a phrase, this is the weight of the commonest little word, such as "the". No word weighs more. */
    static final int HEAVIEST = 30 * EVERYDAY;

    /** These are the weights for each grade of usage, from never heard to heard all the time. */
    private static final int[] BY_USAGE = {1, 3, 15, 30, 50, 100, 250, 900, 950, EVERYDAY};

    /** Phrases are made of common words, far more than single secrets are. */
    private static final int[] BY_USAGE_IN_A_PHRASE = {1, 2, 5, 10, 20, 50, 150, 500, EVERYDAY, 4 * EVERYDAY};

    /** People seldom pick a plural, a word that few know, or one unfit for a classroom. Each is this much rarer. */
    private static final int SELDOM_PICKED = 10;

    private static final int RANK_OF_HALF_THE_WEIGHT = 15;

    /** This is the usage of a word that is in the smaller dictionaries, and was never heard. */
    private static final int NEVER_HEARD = 1;

    /** A word of the smaller dictionaries is one that people know, so it has at least this usage. */
    private static final int LEAST_IF_EVERYDAY = 4;

    /** With this usage a word is known, even if only the large dictionaries have it. */
    private static final int OFTEN_HEARD = 5;

    /** These stand in for a usage that was not counted, by the word's length. Longer words have the last. */
    private static final int[] USAGE_BY_LENGTH = {7, 7, 7, 7, 6, 6, 6, 5};

    private WordWeights() {}

    static int alone(Grades.Grade grade, int length) {
        int weight = BY_USAGE[usageOf(grade, length)];
        if (grade.likelihood() == Likelihood.INFLECTED) {
            weight /= SELDOM_PICKED;
        }
        return lessIfUnfamiliar(weight, grade.familiarity());
    }

    static int inAPhrase(Grades.Grade grade, int length) {
        return lessIfUnfamiliar(BY_USAGE_IN_A_PHRASE[usageOf(grade, length)], grade.familiarity());
    }

    /** Tells whether hardly anybody knows a word. */
    static boolean isObscure(Grades.Grade grade) {
        return grade.familiarity() == Familiarity.RARE && grade.usage() < OFTEN_HEARD;
    }

    /**
     * A word that subtitles mostly write with a capital, such as "knight" or "fox", was not counted at all. So an
     * everyday word that seems never to be heard is probably one of those, and the more so the shorter it is.
     */
    private static int usageOf(Grades.Grade grade, int length) {
        if (grade.familiarity() != Familiarity.SELDOM_HEARD) {
            return grade.usage();
        }
        if (grade.usage() == NEVER_HEARD && grade.likelihood().likely()) {
            return USAGE_BY_LENGTH[Math.min(length, USAGE_BY_LENGTH.length - 1)];
        }
        return Math.max(LEAST_IF_EVERYDAY, grade.usage());
    }

    /** The little words are listed from the commonest down, and their use falls off as their rank grows. */
    static int ofLittleWord(int rank) {
        return HEAVIEST * RANK_OF_HALF_THE_WEIGHT / (RANK_OF_HALF_THE_WEIGHT + rank);
    }

    private static int lessIfUnfamiliar(int weight, Familiarity familiarity) {
        boolean seldomPicked = familiarity == Familiarity.RARE || familiarity == Familiarity.NOT_FOR_CLASS;
        return Math.max(1, seldomPicked ? weight / SELDOM_PICKED : weight);
    }
}

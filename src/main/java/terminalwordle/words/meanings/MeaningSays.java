package terminalwordle.words.meanings;

import terminalwordle.messages.Phrase;

/** How a meaning is given. The eye gets a dictionary's abbreviations, and the ear gets them in full. */
enum MeaningSays implements Phrase {
    OF_A_WORD("{word} ({partOfSpeech}): {meaning} || {word}, {partOfSpeech}: {meaning}"),
    OF_A_FORM("{word}, from {base} ({partOfSpeech}): {meaning} || {word}, from {base}, {partOfSpeech}: {meaning}"),

    NOUN("noun"),
    VERB("verb"),
    ADJECTIVE("adj. || adjective"),
    ADVERB("adv. || adverb"),
    CONJUNCTION("conj. || conjunction"),
    DETERMINER("det. || determiner"),
    INTERJECTION("interj. || interjection"),
    NUMBER("num. || number"),
    PREPOSITION("prep. || preposition"),
    PRONOUN("pron. || pronoun"),

    NOUN_WITH_AN_ARTICLE("noun, {article} || noun with {article}"),
    NOUN_WITH_EITHER_ARTICLE("noun, {one}/{other} || noun with {one} or {other}"),
    FEMININE_NOUN("noun, {article} f. || noun with {article} feminine"),
    MASCULINE_NOUN("noun, {article} m. || noun with {article} masculine"),
    PLURAL_NOUN("noun, {article} pl. || noun with {article} plural"),
    // A voice cannot say the French l' without a word after it.
    FEMININE_NOUN_AFTER_L("noun, l' f. || noun, feminine"),
    MASCULINE_NOUN_AFTER_L("noun, l' m. || noun, masculine");

    private final String english;

    MeaningSays(String english) {
        this.english = english;
    }

    @Override
    public String english() {
        return english;
    }
}

package terminalwordle.games.wordle.lesson;

import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import terminalwordle.base.Text;
import terminalwordle.bridge.Raw;
import terminalwordle.engine.session.Session;
import terminalwordle.frontend.Request;
import terminalwordle.frontend.Step;
import terminalwordle.messages.Problem;
import terminalwordle.words.Deck;
import terminalwordle.words.Flashcard;
import terminalwordle.words.Language;
import terminalwordle.words.WordFile;
import terminalwordle.words.WordLists;

/** Asks for a lesson on the answer file, or on some of its rows. A seed fixes the order of its words. */
public record LessonRequest(OptionalLong seed, Optional<String> rows) implements Request {
    private static final int MOST_WORDS = 500;

    @Override
    public Optional<WordFile.Reading> reading(WordLists words) {
        return Optional.of(deck(words).reading());
    }

    private Deck deck(WordLists words) {
        Deck whole = words.answerFile().orElseThrow().deck();
        Deck deck = rows.map(whole::rows).orElse(whole);
        if (deck.cards().size() > MOST_WORDS) {
            throw Problem.failure(Raw.of("a lesson can have at most " + MOST_WORDS + " words, and "
                    + Text.quoted(deck.reading().name()) + " gives "
                    + deck.cards().size() + "; take a part with --rows 1-20"));
        }
        return deck;
    }

    @Override
    public Step open(Session session) {
        Deck deck = deck(session.words());
        Language language = session.words().language();
        String name = Text.printable(deck.reading().name().replaceAll(".*[/\\\\]", ""));
        if (rows.isPresent()) {
            name += ", rows " + Text.printable(Text.strip(rows.get()));
        }
        LessonPlan plan = new LessonPlan(
                slot(deck.cards(), language),
                name,
                deck.cards(),
                language,
                session.now().toLocalDate());
        return SavedLessons.open(plan, seed, this, session);
    }

    /** The slot is named after the words and the seed, so that each lesson resumes by itself, wherever its file has moved. */
    private String slot(List<Flashcard> cards, Language language) {
        List<String> words = cards.stream().map(Flashcard::word).toList();
        String key = words + language.stored();
        if (seed.isPresent()) {
            key += seed.getAsLong();
        }
        return SavedLessons.SLOT_START + Integer.toHexString(key.hashCode());
    }
}

package terminalwordle.games.wordle.record;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import terminalwordle.engine.statistics.Tally;
import terminalwordle.engine.statistics.TallyPerLanguage;
import terminalwordle.games.wordle.record.imported.ImportedFigures;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.messages.As;
import terminalwordle.messages.Message;
import terminalwordle.words.Language;

/** Sorts a record's Wordles and matches into the groups of the statistics. */
record Groups(WordleScoreboard record) {
    /** Returns the groups that have a game, with those of the standard rules first. */
    List<Group> played() {
        Variant standard = Variant.of(Rules.STANDARD);
        List<Group> groups = new ArrayList<>(playedHere(standard));
        groups.add(imported());
        groups.add(logged(Language.ENGLISH));
        for (Language language : record.logged().languages().values()) {
            if (!language.english()) {
                groups.add(logged(language));
            }
        }
        for (Variant variant : record.variants()) {
            groups.addAll(playedHere(variant));
        }
        record.matches().played().forEach((language, tally) -> groups.add(matches(language, tally)));
        groups.removeIf(group -> group.games().played() == 0);
        return groups;
    }

    private List<Group> playedHere(Variant variant) {
        GamesHere here = record.here(variant.rules());
        Tally dailies = here.dailiesAlone();
        Message labelOfDailies = RecordSays.DAILIES_OF_A_VARIANT.with(variant.title());
        Message labelOfOthers = As.capitalised(variant.title());
        if (variant.standard()) {
            labelOfDailies = RecordSays.DAILIES;
            labelOfOthers = dailies.played() > 0 ? RecordSays.OTHER_WORDLES : RecordSays.WORDLES;
        }
        return List.of(
                Group.of(Group.Kind.DAILY, variant.key(), labelOfDailies, dailies)
                        .carryingOn(here.dailies(), importedBest()),
                Group.of(Group.Kind.OTHER, variant.key(), labelOfOthers, here.otherThanDailies()));
    }

    private Group imported() {
        Tally tally = new Tally(Rules.STANDARD.tries());
        Optional<ImportedFigures> figures = record.here(Rules.STANDARD).imported();
        if (figures.isPresent()) {
            figures.get().addTo(tally);
            if (importedStreakIsAlive()) {
                tally.carryOnStreakOf(figures.get().streak());
            }
        }
        return Group.of(Group.Kind.IMPORTED, "", RecordSays.IMPORTED, tally);
    }

    private int importedBest() {
        return record.here(Rules.STANDARD)
                .imported()
                .map(ImportedFigures::longest)
                .orElse(0);
    }

    /** It is alive while it is part of the dailies' streak or of the logged games'. */
    private boolean importedStreakIsAlive() {
        GamesHere here = record.here(Rules.STANDARD);
        boolean inTheDailies =
                here.dailies().currentStreak() > here.dailiesAlone().currentStreak();
        return inTheDailies || logged(Language.ENGLISH).current().imported() > 0;
    }

    private Group logged(Language language) {
        GamesElsewhere elsewhere = record.elsewhere(language);
        Message label = TallyPerLanguage.label(RecordSays.LOGGED, language);
        return Group.of(Group.Kind.LOGGED, keyOf(language), label, elsewhere.loggedAlone())
                .carryingOn(elsewhere.logged(), importedBest());
    }

    private static Group matches(Language language, Tally tally) {
        return Group.of(Group.Kind.MATCH, keyOf(language), TallyPerLanguage.label(RecordSays.MATCHES, language), tally);
    }

    private static String keyOf(Language language) {
        return Variant.of(Rules.STANDARD.in(language)).key();
    }
}

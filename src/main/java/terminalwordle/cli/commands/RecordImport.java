package terminalwordle.cli.commands;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import terminalwordle.base.Text;
import terminalwordle.bridge.Raw;
import terminalwordle.engine.statistics.Statistics;
import terminalwordle.engine.statistics.WebFigures;
import terminalwordle.frontend.Catalogue;
import terminalwordle.host.Host;
import terminalwordle.output.Output;
import terminalwordle.settings.Setting;
import terminalwordle.settings.Settings;
import terminalwordle.store.Store;
import terminalwordle.store.format.Entry;
import terminalwordle.store.format.Merge;
import terminalwordle.store.format.RecordText;

/** Merges another machine's record into this one's, and tells the player what came of that. */
record RecordImport(Host host, Store store, Catalogue catalogue, Output output) {
    private static final int MOST_GAMES_NAMED = 3;

    void from(RecordText file) {
        Statistics statistics = emptyStatistics();
        List<Entry> sound = new ArrayList<>();
        for (Entry entry : file.games()) {
            if (entry.result() != Entry.Result.OPEN && statistics.add(entry)) {
                sound.add(entry);
            }
        }
        List<Setting<?>> known = catalogue.settings();
        Settings unset = file.settings(known).without(store.config().settings(known));
        RecordText incoming = file.narrowedTo(sound);
        Merge merge = store.importer().merge(own -> Merge.of(own, incoming, catalogue.referee()), unset, known);

        int taken = tellGames(gamesIn(merge.before()), gamesIn(merge.merged()));
        catalogue.webFigures().ifPresent(figures -> tellFigures(figures, merge, sound));
        tellSettings(unset, unset.without(store.config().settings(known)));
        int hadAlready = statistics.games(sound).size() - taken;
        long unusable = file.damaged() + file.games().size() - sound.size();
        tellSkipped(hadAlready, unusable);
    }

    private Statistics emptyStatistics() {
        return catalogue.playerRecord(store, host).emptyStatistics();
    }

    private Map<String, Entry> gamesIn(RecordText record) {
        Statistics statistics = emptyStatistics();
        List<Entry> sound = new ArrayList<>();
        for (Entry entry : record.entries()) {
            if (statistics.add(entry)) {
                sound.add(entry);
            }
        }
        return statistics.games(sound);
    }

    private void tellSettings(Settings wanted, Settings unsaved) {
        if (!unsaved.chosen().isEmpty()) {
            output.line(Raw.of("Your settings cannot be saved now. These will be filled in once they can: "
                    + unsaved.spelled(" = ", ", ") + "."));
        } else if (!wanted.chosen().isEmpty()) {
            output.line(Raw.of("Filled in your settings: " + wanted.spelled(" = ", ", ") + "."));
        }
    }

    /** Says how the games have changed, and returns how many of the other machine's were taken. */
    private int tellGames(Map<String, Entry> before, Map<String, Entry> after) {
        int added = 0;
        int playedOnBoth = 0;
        List<String> corrected = new ArrayList<>();
        for (Map.Entry<String, Entry> named : after.entrySet()) {
            Entry earlier = before.get(named.getKey());
            Entry game = named.getValue();
            if (earlier == null) {
                added++;
            } else if (earlier.id().equals(game.id()) && !earlier.equals(game)) {
                playedOnBoth++;
            } else if (!earlier.moves().equals(game.moves())) {
                corrected.add(named.getKey());
            }
        }
        List<String> removed = before.keySet().stream()
                .filter(name -> !after.containsKey(name))
                .toList();

        output.line(Raw.of("Added " + Text.count(added, "game") + "."));
        if (playedOnBoth > 0) {
            output.line(Raw.of("Took the other machine's result for " + Text.count(playedOnBoth, "game")
                    + " played on both, since the worse one counts."));
        }
        if (!corrected.isEmpty()) {
            output.line(Raw.of("Corrected " + Text.count(corrected.size(), "logged game")
                    + " with the other machine's later guesses: " + Text.firstFew(corrected, MOST_GAMES_NAMED) + "."));
        }
        if (!removed.isEmpty()) {
            output.line(Raw.of("Took out " + Text.count(removed.size(), "logged game")
                    + " that the other machine had removed: " + Text.firstFew(removed, MOST_GAMES_NAMED) + "."));
        }
        return added + playedOnBoth + corrected.size();
    }

    /** Only one set of imported figures counts, so the other is named in full, and can be typed in again. */
    private void tellFigures(WebFigures figures, Merge merge, List<Entry> incoming) {
        Optional<WebFigures.Summary> ours = figures.in(merge.before().entries());
        Optional<WebFigures.Summary> theirs = figures.in(incoming);
        if (theirs.isEmpty() || theirs.equals(ours)) {
            return;
        }
        if (ours.isEmpty()) {
            output.line(Raw.of("Took the other machine's imported figures: "
                    + Raw.text(theirs.get().described()) + "."));
        } else if (figures.in(merge.merged().entries()).equals(ours)) {
            output.line(Raw.of("Kept your imported figures, " + reason(ours.get(), theirs.get())));
            output.line(Raw.of(
                    "Left out the other machine's: " + Raw.text(theirs.get().described()) + "."));
        } else {
            output.line(Raw.of("Took the other machine's imported figures, " + reason(theirs.get(), ours.get())));
            output.line(Raw.of("They replace yours: " + Raw.text(ours.get().described()) + "."));
        }
    }

    private static String reason(WebFigures.Summary kept, WebFigures.Summary other) {
        if (kept.games() > other.games()) {
            return "which have more games: " + Raw.text(kept.described()) + ".";
        }
        return "which were imported later:  " + Raw.text(kept.described()) + ".";
    }

    private void tellSkipped(long hadAlready, long unusable) {
        if (hadAlready != 0) {
            output.line(Raw.of("Skipped " + Text.count(hadAlready, "game") + " that you had already."));
        }
        if (unusable > 0) {
            output.line(Raw.of("Skipped " + Text.count(unusable, "line that is", "lines that are")
                    + " damaged, or no finished game."));
        }
    }
}

package terminalwordle.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import terminalwordle.base.Lists;
import terminalwordle.base.Text;
import terminalwordle.engine.statistics.Statistics;
import terminalwordle.engine.statistics.WebFigures;
import terminalwordle.frontend.Catalogue;
import terminalwordle.host.Host;
import terminalwordle.output.Output;
import terminalwordle.settings.Setting;
import terminalwordle.settings.Settings;
import terminalwordle.store.Entry;
import terminalwordle.store.Merge;
import terminalwordle.store.RecordText;
import terminalwordle.store.Store;

/** Merges another machine's record into this one's, and tells the player what came of that. */
record RecordImport(Host host, Store store, Catalogue catalogue, Output output) {
    void from(RecordText file) {
        Statistics statistics = catalogue.playerRecord(store, host).emptyStatistics();
        List<Entry> sound = new ArrayList<>();
        for (Entry entry : file.games()) {
            if (entry.result() != Entry.Result.OPEN && statistics.add(entry)) {
                sound.add(entry);
            }
        }
        List<Setting<?>> known = catalogue.settings();
        Settings unset = file.settings(known).without(store.config().settings(known));
        Merge merge = store.importer().merge(own -> Merge.of(own, sound, catalogue::judge), unset, known);

        long added = statistics.games(merge.added());
        long changed = statistics.games(merge.contested());
        tellGamesTaken(added, changed);
        long removed = statistics.removals(merge.added());
        if (removed > 0) {
            output.line("Took out " + Text.count(removed, "logged game") + " that the other machine had removed.");
        }
        tellBalancesTaken(Lists.joined(merge.added(), merge.contested()));
        tellSettings(unset, unset.without(store.config().settings(known)));
        long hadAlready = statistics.games(sound) - added - changed;
        long unusable = file.damaged() + file.games().size() - sound.size();
        tellSkipped(hadAlready, unusable);
    }

    private void tellSettings(Settings wanted, Settings unsaved) {
        if (!unsaved.chosen().isEmpty()) {
            output.line("Your settings cannot be saved now. These will be filled in once they can: "
                    + unsaved.spelled(" = ", ", ") + ".");
        } else if (!wanted.chosen().isEmpty()) {
            output.line("Filled in your settings: " + wanted.spelled(" = ", ", ") + ".");
        }
    }

    private void tellGamesTaken(long added, long changed) {
        output.line("Added " + Text.count(added, "game") + ".");
        if (changed > 0) {
            output.line("Took the other machine's result for " + Text.count(changed, "game")
                    + " played on both, since the worse one counts.");
        }
    }

    private void tellBalancesTaken(List<Entry> taken) {
        Optional<WebFigures> balance = catalogue.webFigures();
        if (balance.isEmpty()) {
            return;
        }
        for (Entry entry : taken) {
            Optional<String> described = balance.get().described(entry);
            described.ifPresent(figures -> output.line("Took " + figures + "."));
        }
    }

    private void tellSkipped(long hadAlready, long unusable) {
        if (hadAlready != 0) {
            output.line("Skipped " + Text.count(hadAlready, "game") + " that you had already.");
        }
        if (unusable > 0) {
            output.line("Skipped " + Text.count(unusable, "line that is", "lines that are")
                    + " damaged, or no finished game.");
        }
    }
}

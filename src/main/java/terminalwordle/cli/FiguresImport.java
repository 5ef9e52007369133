package terminalwordle.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import terminalwordle.base.JsonReader;
import terminalwordle.base.Problem;
import terminalwordle.base.Text;
import terminalwordle.engine.statistics.Statistics;
import terminalwordle.engine.statistics.WebFigures;
import terminalwordle.frontend.Catalogue;
import terminalwordle.host.Host;
import terminalwordle.output.Output;
import terminalwordle.output.QuietEnd;
import terminalwordle.plain.Console;
import terminalwordle.settings.Settings;
import terminalwordle.store.Entry;
import terminalwordle.store.Merge;
import terminalwordle.store.RecordText;
import terminalwordle.store.Store;

/** Opens the record with the web game's statistics, from its JSON or from figures that the player types. */
record FiguresImport(Host host, Store store, Catalogue catalogue, Output output) {
    private static final String QUOTE_AT_EITHER_END = "^['\"`]|['\"`]$";
    private static final String PERCENT_SIGN_OR_THOUSANDS_COMMA = "%|,(?=\\d{3})";

    void fromJson(String text) {
        WebFigures balance = balance();
        Object json = JsonReader.read(unquoted(text));
        save(balance.fromJson(json, host.now()));
    }

    /** A browser's console shows text in quotes, and may escape the quotes inside it. */
    private static String unquoted(String text) {
        String json = Text.ascii(Text.strip(text)).replaceAll(QUOTE_AT_EITHER_END, "");
        if (!json.startsWith("{") && !json.startsWith("[")) {
            throw Problem.failure("it is neither an exported record nor the web game's statistics");
        }
        if (json.startsWith("{\\\"")) {
            return json.replace("\\\"", "\"");
        }
        return json;
    }

    void fromQuestions() {
        WebFigures balance = balance();
        Console console = new Console(host, output, Optional.empty());
        output.line("Type the figures from the web game's statistics page.");
        try {
            save(balance.fromAnswers(prompt -> askForFigure(prompt, console), host.now()));
        } catch (QuietEnd endOfInput) {
            output.flush();
            throw Problem.failure("the figures ended early");
        }
    }

    private int askForFigure(String prompt, Console console) {
        while (true) {
            String typed = console.ask(prompt);
            String digits = Text.strip(typed.replaceAll(PERCENT_SIGN_OR_THOUSANDS_COMMA, ""));
            try {
                return WebFigures.COUNTS.parseInt("it", digits);
            } catch (Problem problem) {
                output.line(problem.sentence());
            }
        }
    }

    /** There is one balance in a record, so a new one replaces any earlier one. */
    private void save(Entry entry) {
        Optional<String> replaced = presentBalance();
        Function<RecordText, Merge> merging =
                own -> Merge.of(own, List.of(entry), (earlier, later) -> Optional.of(later));
        Merge merge = store.importer().merge(merging, Settings.DEFAULTS, catalogue.settings());
        String figures = balance().described(entry).orElseThrow();
        if (merge.added().isEmpty()) {
            output.line("Replaced the earlier balance with " + figures + ".");
            replaced.ifPresent(earlier -> output.aside("Until now it was " + earlier + "."));
        } else {
            output.line("Added " + figures + ".");
        }
    }

    /** Describes the balance that the record has now, unless its entry makes no sense. */
    private Optional<String> presentBalance() {
        Statistics statistics = catalogue.playerRecord(store, host).emptyStatistics();
        List<String> balances = new ArrayList<>();
        store.record().forEach(entry -> {
            if (statistics.add(entry)) {
                balance().described(entry).ifPresent(balances::add);
            }
        });
        return balances.stream().findFirst();
    }

    private WebFigures balance() {
        return catalogue.webFigures().orElseThrow(() -> Problem.failure("it is no exported record"));
    }
}

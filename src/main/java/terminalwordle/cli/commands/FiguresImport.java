package terminalwordle.cli.commands;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import terminalwordle.base.Text;
import terminalwordle.bridge.Raw;
import terminalwordle.engine.statistics.WebFigures;
import terminalwordle.frontend.Catalogue;
import terminalwordle.host.Host;
import terminalwordle.host.StandardStream;
import terminalwordle.messages.Problem;
import terminalwordle.output.Output;
import terminalwordle.output.QuietEnd;
import terminalwordle.parsing.JsonReader;
import terminalwordle.plain.Console;
import terminalwordle.settings.Settings;
import terminalwordle.store.Store;
import terminalwordle.store.format.Entry;
import terminalwordle.store.format.Merge;
import terminalwordle.store.format.RecordText;
import terminalwordle.store.format.Referee;

/** Brings in the web game's statistics, from its JSON or from figures that the player types. */
final class FiguresImport {
    private static final String QUOTE_AT_EITHER_END = "^['\"`]|['\"`]$";
    private static final String PERCENT_SIGN_OR_THOUSANDS_COMMA = "%|,(?=\\d{3})";

    private final Host host;
    private final Store store;
    private final Catalogue catalogue;
    private final Output output;
    private final Console console;

    FiguresImport(Host host, Store store, Catalogue catalogue, Output output) {
        this.host = host;
        this.store = store;
        this.catalogue = catalogue;
        this.output = output;
        console = new Console(host, output, Optional.empty());
    }

    void fromJson(String text) {
        Object json = JsonReader.read(unquoted(text));
        // A script that names a file does not expect a question, and its input may be meant for something else.
        BooleanSupplier includesToday = () -> host.isTerminal(StandardStream.INPUT) && askAboutToday();
        save(figures().fromJson(json, includesToday, host.now()));
        int leftOut = figures().gamesLeftOut(json);
        if (leftOut > 0) {
            output.line(
                    Raw.of(
                            "Left out " + Text.count(leftOut, "game")
                                    + " that the account does not list as dailies: games of the archive, or recent ones."
                                    + " To count them, run wordle import with no file, and type the figures from the statistics page."));
        }
    }

    /** A browser's console shows text in quotes, and may escape the quotes inside it. */
    private static String unquoted(String text) {
        String json = Text.ascii(Text.strip(text)).replaceAll(QUOTE_AT_EITHER_END, "");
        if (!json.startsWith("{") && !json.startsWith("[")) {
            throw Problem.failure(Raw.of("it is neither an exported record nor the web game's statistics"));
        }
        if (json.startsWith("{\\\"")) {
            return json.replace("\\\"", "\"");
        }
        return json;
    }

    void fromQuestions() {
        output.line(Raw.of("Type the figures from the web game's statistics page."));
        try {
            save(figures().fromAnswers(this::askForFigure, this::askAboutToday, host.now()));
        } catch (QuietEnd endOfInput) {
            output.flush();
            throw Problem.failure(Raw.of("the figures ended early"));
        }
    }

    private int askForFigure(String prompt) {
        while (true) {
            String typed = console.ask(Raw.of(prompt));
            String digits = Text.strip(typed.replaceAll(PERCENT_SIGN_OR_THOUSANDS_COMMA, ""));
            try {
                return WebFigures.COUNTS.parseInt(Raw.of("it"), digits);
            } catch (Problem problem) {
                output.line(problem.sentence());
            }
        }
    }

    /** The figures are all there by now, so the end of the input counts as no, and does not lose them. */
    private boolean askAboutToday() {
        try {
            return console.confirm(Raw.of("Is today's game in these figures?"));
        } catch (QuietEnd endOfInput) {
            return false;
        }
    }

    /** One set of figures counts in a record, so a new one corrects any earlier one. */
    private void save(Entry entry) {
        Referee correction = (earlier, later) -> Optional.of(figures().correcting(earlier, later.counted()));
        Function<RecordText, Merge> merging = own -> Merge.of(own, RecordText.of(List.of(entry)), correction);
        Merge merge = store.importer().merge(merging, Settings.DEFAULTS, catalogue.settings());
        WebFigures.Summary imported = figures().in(List.of(entry)).orElseThrow();
        output.line(Raw.of("Imported " + Raw.text(imported.described()) + "."));
        Optional<WebFigures.Summary> replaced = figures().in(merge.before().entries());
        if (replaced.isPresent() && !replaced.get().equals(imported)) {
            output.line(Raw.of("They replace the figures imported before: "
                    + Raw.text(replaced.get().described()) + "."));
        }
    }

    private WebFigures figures() {
        return catalogue.webFigures().orElseThrow(() -> Problem.failure(Raw.of("it is no exported record")));
    }
}

package terminalwordle.cli.commands;

import java.util.List;
import java.util.Optional;
import terminalwordle.base.Text;
import terminalwordle.bridge.Raw;
import terminalwordle.command.Arguments;
import terminalwordle.command.Operands;
import terminalwordle.command.Options;
import terminalwordle.command.PrintingCommand;
import terminalwordle.frontend.Catalogue;
import terminalwordle.host.Host;
import terminalwordle.messages.Problem;
import terminalwordle.output.Output;
import terminalwordle.words.Dictionary;
import terminalwordle.words.Language;
import terminalwordle.words.meanings.Meaning;

/** Prints the meaning that a game would end on. */
public final class DefineCommand extends PrintingCommand {
    public DefineCommand() {
        super(
                "define",
                Operands.one("WORD"),
                Raw.of("Print what a word means"),
                List.of(Options.LANGUAGE, Options.ASCII));
    }

    @Override
    public void run(Arguments arguments, Host host, Catalogue catalogue) {
        if (arguments.operands().isEmpty()) {
            throw Problem.usage(Raw.of("name the word: wordle define WORD"));
        }
        String written = arguments.operands().get(0);
        Language language = arguments.language();
        Optional<Meaning> meaning = Meaning.ofWritten(written, language);
        if (meaning.isEmpty()) {
            throw Problem.failure(
                    Raw.of("there is no meaning for " + Text.quoted(written) + reason(written, language)));
        }
        Output output = output(arguments, host, catalogue);
        output.line(meaning.get().sentence());
        output.flush();
    }

    private static String reason(String written, Language language) {
        Optional<Meaning> lookalike = Meaning.ofLookalike(written, language);
        if (lookalike.isPresent()) {
            return "; " + Text.quoted(lookalike.get().word()) + " has one, but may be another word";
        }
        String word = language.alphabet().typed(Text.strip(written));
        Dictionary dictionary = Dictionary.builtIn(language);
        // A dictionary cannot tell a typo from a word at a length that it does not cover.
        if (dictionary.covers(word.length()) && !dictionary.contains(word)) {
            return ", which is not in the dictionary" + suggestion(dictionary.nearest(word), language);
        }
        if (language.english()) {
            return "";
        }
        return "; in " + language.name() + ", only the games' own answers have one";
    }

    private static String suggestion(List<String> nearest, Language language) {
        if (nearest.isEmpty()) {
            return "";
        }
        List<String> quoted =
                nearest.stream().map(language::spelled).map(Text::quoted).toList();
        return " (did you mean " + Text.listed(quoted, "or") + "?)";
    }
}

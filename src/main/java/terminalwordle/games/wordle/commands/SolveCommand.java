package terminalwordle.games.wordle.commands;

import java.util.List;
import terminalwordle.base.Json;
import terminalwordle.base.Letters;
import terminalwordle.base.Lists;
import terminalwordle.base.Problem;
import terminalwordle.base.Text;
import terminalwordle.command.Arguments;
import terminalwordle.command.Command;
import terminalwordle.command.Invocation;
import terminalwordle.command.Option;
import terminalwordle.games.wordle.coach.Candidates;
import terminalwordle.games.wordle.coach.Coach;
import terminalwordle.games.wordle.coach.Suggestion;
import terminalwordle.games.wordle.rules.Clue;
import terminalwordle.games.wordle.rules.Rules;
import terminalwordle.games.wordle.rules.WordleLists;
import terminalwordle.plain.Output;

/** {@code solve}: the words that fit some clues, and the best guesses from there. */
public final class SolveCommand extends Command.Printing {
    private static final int SUGGESTIONS = 5;
    private static final int LINE_WIDTH = 78;
    private static final List<Option> WORDS_AND_LOOK =
            List.of(Option.WORDS, Option.DICTIONARY, Option.PLAIN, Option.ASCII);

    public SolveCommand() {

        super(
                "solve",
                "[CLUE...]",
                "Get help with any Wordle; a clue is like crane=.gy..",
                Lists.joined(StrategyCommand.OPTIONS, WORDS_AND_LOOK));
    }

    @Override
    public void run(Arguments arguments, Invocation invocation) {
        if (arguments.has(StrategyCommand.ALL)) {
            StrategyCommand.run(arguments, invocation);
            return;
        }
        arguments.require(
                StrategyCommand.ALL,
                StrategyCommand.OPENER,
                StrategyCommand.EXACT,
                StrategyCommand.TREE,
                WordleOptions.TRIES);
        List<Clue> clues = arguments.operands().stream().map(SolveCommand::clue).toList();
        Rules rules = WordleOptions.rulesFor(
                arguments, clues.stream().map(Clue::guess).toList());
        Output output = invocation.output();
        WordleLists words = WordleOptions.lists(invocation, rules, output);
        Coach coach = Coach.of(words, rules);
        Candidates candidates = coach.candidates(clues);
        if (candidates.words().isEmpty()) {
            throw conflict(Candidates.conflict(clues, words.showableGuesses(rules.length())));
        }
        List<Suggestion> suggestions =
                coach.suggestions(clues).stream().limit(SUGGESTIONS).toList();
        if (arguments.has(Option.JSON)) {
            output.line(json(candidates, suggestions));
        } else {
            print(candidates, suggestions, output);
        }
        output.flush();
    }

    /** Reads {@code crane=.gy..}, or the same with the squares of a shared result. */
    static Clue clue(String written) {
        int equals = written.indexOf('=');
        String guess = Letters.lower(written.substring(0, Math.max(0, equals)));
        int[] colours = Letters.lower(written.substring(equals + 1))
                .codePoints()
                .filter(c -> c != 0xFE0F && c != ' ')
                .toArray();
        if (!Letters.allLetters(guess)
                || !Rules.OWN_LENGTHS.contains(guess.length())
                || colours.length != guess.length()) {
            throw malformed(written, "it needs a guess, = and one colour for each letter");
        }
        int greens = 0;
        int yellows = 0;
        for (int place = 0; place < colours.length; place++) {
            if ("g🟩🟧".indexOf(colours[place]) >= 0) {
                greens |= 1 << place;
            } else if ("y🟨🟦".indexOf(colours[place]) >= 0) {
                yellows |= 1 << place;
            } else if (".bx-⬛⬜".indexOf(colours[place]) < 0) {
                throw malformed(written, "its colours must be g, y or .");
            }
        }
        return new Clue(guess, greens, yellows);
    }

    private static Problem malformed(String written, String reason) {
        return Problem.usage(Text.quoted(written) + " is not a clue: " + reason + " (like crane=.gy..)");
    }

    private static Problem conflict(List<Clue> clues) {
        List<String> named =
                clues.stream().map(clue -> clue.guess() + "=" + clue.pattern()).toList();
        return Problem.failure(
                named.size() == 1
                        ? "no word fits the clue " + named.get(0)
                        : "no word fits, because these clues conflict: " + Text.listed(named, "and"));
    }

    private static void print(Candidates candidates, List<Suggestion> suggestions, Output output) {
        output.line(Text.count(candidates.words().size(), "possible word"));
        Text.wrap(String.join(" ", candidates.words()), LINE_WIDTH).forEach(output::line);
        if (candidates.widened()) {
            output.line("\nNo word of the answer list fits, so the search was widened to the dictionary.");
        }
        output.line("\nBest guesses, with the tries to expect from here:");
        for (Suggestion suggestion : suggestions) {
            String note = candidates.words().contains(suggestion.word()) ? "  could be the answer" : "";
            output.line("  " + suggestion.word() + "  " + Text.decimal(suggestion.expectedTries(), 2) + note);
        }
    }

    private static String json(Candidates candidates, List<Suggestion> suggestions) {
        List<String> guesses = suggestions.stream()
                .map(guess -> Json.object(
                        "word", Json.string(guess.word()), "expectedGuesses", Text.decimal(guess.expectedTries(), 4)))
                .toList();
        String words = Json.array(candidates.words().stream().map(Json::string).toList());
        return Json.object("candidates", words, "suggestions", Json.array(guesses), "widened", candidates.widened());
    }
}

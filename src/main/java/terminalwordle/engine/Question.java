package terminalwordle.engine;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import terminalwordle.base.Problem;
import terminalwordle.base.Range;
import terminalwordle.base.Text;

/**
 * Something to ask before a game can start.
 *
 * @param fallback what an empty answer means, if anything
 * @param hidden whether the answer is typed unseen
 * @param choices the answers, where they are few enough for a menu
 * @param reading turns an answer into the fuller request, or throws a {@link Problem} so that it is asked again
 */
public record Question(
        String text, String fallback, boolean hidden, List<String> choices, Function<String, Request> reading)
        implements Step {
    public Question(String text, String fallback, boolean hidden, Function<String, Request> reading) {
        this(text, fallback, hidden, List.of(), reading);
    }

    public static Question number(String text, String name, Range range, int fallback, IntFunction<Request> then) {
        return new Question(
                text, Integer.toString(fallback), false, answer -> then.apply(range.parseInt(name, answer)));
    }

    public String prompt() {
        String offered = choices.isEmpty() ? text : text + " (" + String.join(", ", choices) + ")";
        return fallback.isEmpty() ? offered : offered + " [" + fallback + "]";
    }

    public Request answer(String typed) {
        String answer = Text.strip(typed);
        return reading.apply(answer.isEmpty() ? fallback : answer);
    }
}

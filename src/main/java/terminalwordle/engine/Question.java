package terminalwordle.engine;

import java.util.function.Function;
import java.util.function.IntFunction;
import terminalwordle.base.Range;
import terminalwordle.base.Text;

/**
 * Something to ask before a game can start.
 *
 * @param fallback what an empty answer means, if anything
 * @param hidden whether the answer is typed unseen
 * @param reading turns an answer into the fuller request, or throws a {@link Problem} so that it is asked again
 */
public record Question(String text, String fallback, boolean hidden, Function<String, Request> reading)
        implements Step {

    public static Question number(String text, String name, Range range, int fallback, IntFunction<Request> then) {
        return new Question(
                text, Integer.toString(fallback), false, answer -> then.apply(range.parseInt(name, answer)));
    }

    public String prompt() {
        return fallback.isEmpty() ? text : text + " [" + fallback + "]";
    }

    public Request answer(String typed) {
        String answer = Text.strip(typed);
        return reading.apply(answer.isEmpty() ? fallback : answer);
    }
}

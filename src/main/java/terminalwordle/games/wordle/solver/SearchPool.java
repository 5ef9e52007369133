package terminalwordle.games.wordle.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntConsumer;

/** A search for each thread, all with one memo. */
final class SearchPool {
    interface Task {
        void run(Search search, int number);
    }

    private final List<Search> searches = new ArrayList<>();

    SearchPool(SearchSpace space, Memo memo, boolean exhaustive, int threads, Optional<GroupBounds> bounds) {

        for (int i = 0; i < threads; i++) {
            searches.add(new Search(space, memo, exhaustive, bounds));
        }
    }

    /** The search for the calling thread, between runs. */
    Search own() {
        return searches.get(0);
    }

    /** The total cost of a guess with these outcomes, solved side by side. Each reports its answers when done. */
    int costOf(Position position, List<Position> outcomes, IntConsumer answersDone) {
        AtomicLong total = new AtomicLong(position.size());
        run(outcomes.size(), (search, number) -> {
            if (total.get() < Search.IMPOSSIBLE) {
                total.addAndGet(search.cost(outcomes.get(number), Search.IMPOSSIBLE));
            }
            answersDone.accept(outcomes.get(number).size());
        });
        return (int) Math.min(total.get(), Search.IMPOSSIBLE);
    }

    void run(int tasks, Task task) {
        Workers.run(searches.size(), tasks, (worker, number) -> task.run(searches.get(worker), number));
    }
}

package terminalwordle.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntConsumer;
import terminalwordle.words.Problem;

/** Spreads numbered jobs over every core, giving each thread a search of its own and all of them one memo. */
final class Crew {
    interface Job {
        void run(Search search, int number);
    }

    private final List<Search> searches = new ArrayList<>();

    Crew(Field field, Breadth breadth, int threads) {
        Memo memo = new Memo();
        for (int i = 0; i < threads; i++) {
            searches.add(new Search(field, memo, breadth));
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

    void run(int jobs, Job job) {
        AtomicInteger next = new AtomicInteger();
        List<FutureTask<Boolean>> tasks = new ArrayList<>();
        for (Search search : searches.subList(0, Math.min(jobs, searches.size()))) {
            tasks.add(new FutureTask<>(() -> {
                for (int number = next.getAndIncrement(); number < jobs; number = next.getAndIncrement()) {
                    job.run(search, number);
                }
                return true;
            }));
        }
        for (FutureTask<Boolean> task : tasks) {
            Thread thread = new Thread(task, "solver");
            thread.setDaemon(true);
            thread.start();
        }
        tasks.forEach(Crew::await);
    }

    private static void await(FutureTask<Boolean> task) {
        try {
            task.get();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw Problem.failure("the search was interrupted");
        } catch (ExecutionException e) {
            if (e.getCause() instanceof OutOfMemoryError) {
                throw Problem.failure("these lists are too large for the solver's memory");
            }
            throw new IllegalStateException(e);
        }
    }
}

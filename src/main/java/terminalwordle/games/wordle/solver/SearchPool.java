package terminalwordle.games.wordle.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntConsumer;
import terminalwordle.base.Problem;

/** Spreads numbered jobs over every core, giving each thread a search of its own and all of them one memo. */
public final class SearchPool {
    interface Task {
        void run(Search search, int number);
    }

    private final List<Search> searches = new ArrayList<>();

    public SearchPool(SearchSpace space, Breadth breadth, int threads) {
        Memo memo = new Memo();
        for (int i = 0; i < threads; i++) {
            searches.add(new Search(space, memo, breadth));
        }
    }

    /** The search for the calling thread, between runs. */
    public Search own() {
        return searches.get(0);
    }

    /** The total cost of a guess with these outcomes, solved side by side. Each reports its answers when done. */
    public int costOf(Position position, List<Position> outcomes, IntConsumer answersDone) {
        AtomicLong total = new AtomicLong(position.size());
        run(outcomes.size(), (search, number) -> {
            if (total.get() < Search.IMPOSSIBLE) {
                total.addAndGet(search.cost(outcomes.get(number), Search.IMPOSSIBLE));
            }
            answersDone.accept(outcomes.get(number).size());
        });
        return (int) Math.min(total.get(), Search.IMPOSSIBLE);
    }

    void run(int jobs, Task job) {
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
        List<Thread> threads =
                tasks.stream().map(task -> new Thread(task, "solver")).toList();
        threads.forEach(Thread::start);
        await(threads, tasks);
    }

    /** A caller that is interrupted stops the whole search. */
    private static void await(List<Thread> threads, List<FutureTask<Boolean>> tasks) {
        try {
            for (FutureTask<Boolean> task : tasks) {
                task.get();
            }
        } catch (InterruptedException e) {
            throw new CancellationException();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof OutOfMemoryError) {
                throw Problem.failure("these lists are too large for the solver's memory");
            }
            throw new IllegalStateException(e);
        } finally {
            threads.forEach(Thread::interrupt);
            threads.forEach(SearchPool::join);
        }
    }

    private static void join(Thread thread) {
        try {
            thread.join();
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}

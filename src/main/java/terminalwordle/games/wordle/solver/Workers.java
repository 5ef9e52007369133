package terminalwordle.games.wordle.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import terminalwordle.base.Problem;

/** Spreads numbered tasks over threads. Interrupting the caller stops them all. */
final class Workers {
    interface Task {
        void run(int worker, int number);
    }

    private Workers() {}

    static void run(int workers, int tasks, Task task) {
        AtomicInteger next = new AtomicInteger();
        List<FutureTask<Boolean>> results = new ArrayList<>();
        List<Thread> threads = new ArrayList<>();
        for (int i = 0; i < Math.min(workers, tasks); i++) {
            int worker = i;
            results.add(new FutureTask<>(() -> {
                for (int number = next.getAndIncrement(); number < tasks; number = next.getAndIncrement()) {
                    task.run(worker, number);
                }
                return true;
            }));
            threads.add(new Thread(results.get(i), "solver"));
            threads.get(i).start();
        }
        try {
            results.forEach(Workers::await);
        } finally {
            threads.forEach(Thread::interrupt);
            threads.forEach(Workers::join);
        }
    }

    /** For the inner loops to call, so that a search that nobody waits for ends soon. */
    static void stopIfCancelled() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }

    private static void await(FutureTask<Boolean> result) {
        try {
            result.get();
        } catch (InterruptedException e) {
            throw new CancellationException();
        } catch (ExecutionException e) {
            if (e.getCause() instanceof OutOfMemoryError) {
                throw Problem.failure("these lists are too large for the solver's memory");
            }
            throw new IllegalStateException(e);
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

package terminalwordle.screen;

import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import terminalwordle.base.Problem;
import terminalwordle.engine.Job;
import terminalwordle.engine.JobResult;
import terminalwordle.engine.Session;

/** Runs the one job that is wanted. Wanting it again joins it, and wanting another, or none, cancels it. */
final class JobRunner {
    private record Running(Job job, Future<?> task) {}

    private final Session session;
    private final Executor worker;
    private final Consumer<Event> events;
    private Optional<Running> running = Optional.empty();

    /** The worker has one thread, so a cancelled job has ended before the next begins. */
    JobRunner(Session session, Executor worker, Consumer<Event> events) {
        this.session = session;
        this.worker = worker;
        this.events = events;
    }

    void want(Optional<Job> wanted) {
        if (running.isPresent()) {
            if (wanted.isPresent()
                    && wanted.get().id().equals(running.get().job().id())) {
                return;
            }
            running.get().task().cancel(true);
            running = Optional.empty();
        }
        if (wanted.isPresent()) {
            FutureTask<Boolean> task = new FutureTask<>(() -> run(wanted.get()), true);
            running = Optional.of(new Running(wanted.get(), task));
            worker.execute(task);
        }
    }

    /** False for a job that was cancelled, whose result may still be on its way. */
    @SuppressWarnings("ReferenceEquality") // An equal job may have been cancelled, and asked for again since.
    boolean isWanted(Job job) {
        return running.isPresent() && running.get().job() == job;
    }

    private void run(Job job) {
        try {
            events.accept(new Event.Finished(job, job.work().apply(session)));
        } catch (CancellationException unwanted) {
            Thread.currentThread().interrupt();
        } catch (Problem problem) {
            events.accept(new Event.Finished(job, new JobResult.Message(problem.sentence())));
        } catch (OutOfMemoryError e) {
            events.accept(new Event.Finished(job, new JobResult.Message("These lists are too large for that.")));
        } catch (RuntimeException | Error e) {
            events.accept(new Event.Crashed(e));
        }
    }
}

package terminalwordle.screen.loop;

import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Executor;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;
import terminalwordle.engine.session.Session;
import terminalwordle.frontend.Job;
import terminalwordle.messages.Problem;

/** Runs the one job that is wanted. Wanting it again lets it go on, and wanting another, or none, cancels it. */
final class JobRunner {
    private record Running(Job<?> job, Future<?> task) {}

    private final Session session;
    private final Executor worker;
    private final Consumer<Event> events;
    private Optional<Running> running = Optional.empty();

    /** The worker has one thread, so a cancelled job has ended before the next one begins. */
    JobRunner(Session session, Executor worker, Consumer<Event> events) {
        this.session = session;
        this.worker = worker;
        this.events = events;
    }

    void want(Job<?> job) {
        if (running.isPresent() && running.get().job() == job) {
            return;
        }
        wantNone();
        FutureTask<Job<?>> task = new FutureTask<>(() -> run(job), job);
        running = Optional.of(new Running(job, task));
        worker.execute(task);
    }

    void wantNone() {
        boolean interrupt = true;
        running.ifPresent(unwanted -> unwanted.task().cancel(interrupt));
        running = Optional.empty();
    }

    private void run(Job<?> job) {
        try {
            job.run(session);
            events.accept(new Event.JobDone(job));
        } catch (CancellationException unwanted) {
            Thread.currentThread().interrupt();
        } catch (Problem problem) {
            events.accept(new Event.JobRefused(job, problem.sentence()));
        } catch (OutOfMemoryError e) {
            events.accept(new Event.JobRefused(job, LoopSays.OUT_OF_MEMORY));
        } catch (RuntimeException | Error e) {
            events.accept(new Event.Crashed(e));
        }
    }
}

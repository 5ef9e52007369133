package terminalwordle.engine;

import terminalwordle.base.Report;

/** What a job gives. Both front ends can show these; a screen's own jobs may give others. */
public interface JobResult {
    record Message(String text) implements JobResult {}

    record Reading(Report report) implements JobResult {}

    /** Text to pass on to a friend, and whether it is known to be on the clipboard. */
    record Share(String text, boolean copied) implements JobResult {}
}

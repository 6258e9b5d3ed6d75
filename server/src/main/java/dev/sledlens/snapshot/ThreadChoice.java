package dev.sledlens.snapshot;

import dev.sledlens.attribution.LoadedTrace;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.Progress;
import dev.sledlens.profile.Profile;
import dev.sledlens.text.Choices;
import dev.sledlens.text.Words;
import java.util.List;

/** Narrows a trace to one thread. */
final class ThreadChoice {
    private ThreadChoice() {}

    /** It reads the log again. */
    static LoadedTrace narrow(LoadedTrace trace, int thread, Progress progress) {
        Profile profile = trace.profile();
        String file = trace.path().toString();
        if (profile.threads().stream().noneMatch(each -> each.thread() == thread)) {
            List<String> threads = profile.threads().stream()
                    .map(each -> each.thread() + " (" + Words.count(each.calls(), "call") + ")")
                    .toList();
            throw new BadInputException(
                    file, "has no thread " + thread + (threads.isEmpty() ? "" : "; it has " + Choices.listed(threads)));
        }
        if (!profile.canReplay()) {
            throw new BadInputException(file, "is a saved profile, which has all threads together; use the log");
        }
        return trace.withProfile(profile.ofThread(thread, progress));
    }
}

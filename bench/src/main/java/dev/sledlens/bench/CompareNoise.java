package dev.sledlens.bench;

import java.io.IOException;
import java.util.List;

/** How often {@code sledlens compare} raises a false alarm, or misses a real change, while both cores are contended. */
final class CompareNoise {
    private static final int PAIRS = 20;

    /** Those that bench/run has built a slower program for. */
    private static final List<String> SLOWED = List.of("hash", "parse", "render", "compact");

    /** Load that comes and goes, so that the two runs of a pair seldom meet the same. It ends with the script. */
    private static final String LOAD =
            """
            for hog in $(seq $((RANDOM % (2 * $(nproc) + 1)))); do
              while kill -0 $$; do :; done >/dev/null 2>&1 &
            done
            """;

    private CompareNoise() {}

    static void run(Corpus corpus) throws IOException {
        int falseAlarms = 0;
        int namedFirst = 0;
        for (int pair = 0; pair < PAIRS; pair++) {
            String slowed = SLOWED.get(pair % SLOWED.size());
            record(corpus, "unchanged", "old");
            record(corpus, "unchanged", "again");
            record(corpus, slowed, "slower");
            String alarm =
                    corpus.run("\"$SLEDLENS\" compare compare/old compare/again --check 50 >/dev/null || echo alarm");
            falseAlarms += alarm.isEmpty() ? 0 : 1;
            String report = corpus.run("\"$SLEDLENS\" compare compare/old compare/slower");
            boolean isFirst = report.startsWith("slower  " + slowed + " ");
            namedFirst += isFirst ? 1 : 0;
            if (!isFirst || !alarm.isEmpty()) {
                String kept = "compare/failed-" + pair;
                corpus.run("mkdir -p " + kept + " && cp compare/{old,again,slower,manifest.*} " + kept);
                System.err.println("The logs of a wrong verdict on " + slowed + " are in " + kept);
            }
        }
        System.out.printf("Unchanged code, false alarms at `--check 50`: %d of %d%n%n", falseAlarms, PAIRS);
        System.out.printf("One function twice as slow, named first: %d of %d%n", namedFirst, PAIRS);
    }

    private static void record(Corpus corpus, String program, String log) throws IOException {
        corpus.run(LOAD + "\"$SLEDLENS\" record -o compare/" + log + " -- compare/" + program + " 2>/dev/null");
    }
}

package dev.sledlens.record;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.stored.Manifest;
import dev.sledlens.stored.ManifestFile;
import dev.sledlens.stored.RecordedObject;
import dev.sledlens.trace.ClockRate;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One run of a command with tracing on. The main log is put in its place at once, so that an editor sees it grow. */
public final class Recorder {
    private static final long MAX_POLL_MILLIS = 100;
    private static final long YOUNG_NANOS = 500_000_000;
    private static final long LARGE_LOG = 1L << 30;
    private static final int SIGXFSZ = 25;

    private record PlacedLog(RuntimeLog log, Path path) {}

    private final Launch launch;
    private final LogFolder folder;
    private final LogWriters writers;
    private final Consumer<String> warnings;
    private final List<PlacedLog> placed = new ArrayList<>();
    private final Map<Long, ProcessorWaits> waits = new HashMap<>();
    private long startedProcess;
    private long startMillis;
    private boolean warnedOfSize;

    private Recorder(Launch launch, LogFolder folder, LogWriters writers, Consumer<String> warnings) {
        this.launch = launch;
        this.folder = folder;
        this.writers = writers;
        this.warnings = warnings;
    }

    /**
     * Returns when the command has ended.
     *
     * @param warnings is also called while the program runs
     */
    public static Recording run(RecordRequest request, BuildReader builds, Consumer<String> warnings)
            throws InterruptedException {
        Launch launch = new Launch(request);
        try (LogFolder folder = new LogFolder(request)) {
            LogWriters writers =
                    new LogWriters(launch, request.folder().toAbsolutePath(), folder.loaderLogBase(), builds);
            return new Recorder(launch, folder, writers, warnings).run();
        } catch (IOException failure) {
            throw new BadInputException(
                    request.log() != null ? request.log() : request.folder().toAbsolutePath(), failure);
        }
    }

    private Recording run() throws IOException, InterruptedException {
        List<RecordedObject> programs = new ArrayList<>();
        for (Executable program : launch.programs()) {
            RecordedObject described = writers.describe(program.path());
            if (described != null) {
                programs.add(described);
                writers.forkedCode(program.path());
            }
        }
        folder.reserve(programs);
        try (SignalRelay signals = new SignalRelay()) {
            long start = System.nanoTime();
            startMillis = System.currentTimeMillis();
            Process process = start(signals);
            startedProcess = process.pid();
            waitsOf(startedProcess);
            // A short run is looked at often, and a long one is disturbed little.
            for (long pause = 1; !process.waitFor(Math.min(pause, MAX_POLL_MILLIS), TimeUnit.MILLISECONDS); pause++) {
                watch(System.nanoTime() - start < YOUNG_NANOS);
            }
            return finish(process.exitValue(), (System.nanoTime() - start) / 1e9);
        }
    }

    private Process start(SignalRelay signals) {
        try {
            return signals.start(launch.process(folder));
        } catch (IOException failure) {
            throw new BadInputException(launch.file(), failure);
        }
    }

    /** Writing a manifest takes a processor from a run so short that no editor would show it growing. */
    private void watch(boolean isYoung) {
        try {
            long size = 0;
            for (PlacedLog main : placed) {
                observe(main.log());
                size += Files.size(main.path());
            }
            for (RuntimeLog log : incomingLogs()) {
                size += Files.size(log.path());
                if (log.hasRecords()) {
                    observe(log);
                    if (!isYoung && placed.isEmpty() && launch.isDirect() && log.process() == startedProcess) {
                        place(log, null);
                    }
                }
            }
            if (size > LARGE_LOG && !warnedOfSize) {
                warnedOfSize = true;
                warnings.accept(
                        "the log has passed 1 GB; record with --threshold MICROSECONDS to leave out short calls");
            }
        } catch (IOException tooEarly) {
            // The program must go on. What still fails when it has ended is reported then.
        }
    }

    /** Notes what can be seen only while the log's process lives. */
    private void observe(RuntimeLog log) throws IOException {
        writers.of(log, startedProcess);
        waitsOf(log.process());
    }

    /** They are sampled from the first time that this is asked. */
    private ProcessorWaits waitsOf(long process) {
        return waits.computeIfAbsent(process, unused -> ProcessorWaits.follow(process, startMillis));
    }

    private Recording finish(int status, double seconds) throws IOException {
        String diskFault = folder.releaseReserve();
        String writeFailure = Manifest.Ending.signalOf(status) == SIGXFSZ ? "File size limit exceeded" : diskFault;
        BiFunction<RuntimeLog, Path, Manifest.Ending> ending = (log, path) -> new Manifest.Ending(
                status,
                seconds,
                Math.max((double) (path.toFile().lastModified() - startMillis) / 1000, 0),
                waitsOf(log.process()).secondsUntil(path.toFile().lastModified()),
                path.toFile().length(),
                writeFailure,
                waitsOf(log.process()).lastThreads());
        for (PlacedLog main : placed) {
            writeManifest(main.log(), main.path(), ending.apply(main.log(), main.path()));
        }
        for (RuntimeLog log : incomingLogs()) {
            // A child that made no traced call leaves a header alone.
            if (log.hasRecords() || placed.isEmpty()) {
                place(log, ending.apply(log, log.path()));
            } else {
                Files.delete(log.path());
            }
        }
        return new Recording(
                status,
                seconds,
                launch.isDirect(),
                launch.options().bufferRecords() > 1,
                launch.forksAmongThreads(),
                writeFailure,
                placed.stream().map(PlacedLog::path).toList());
    }

    /** The likeliest main log first: the started process's own, else the largest. */
    private List<RuntimeLog> incomingLogs() throws IOException {
        List<RuntimeLog> logs = new ArrayList<>();
        for (Path path : folder.incomingLogs()) {
            logs.add(RuntimeLog.read(path));
        }
        logs.sort(Comparator.comparing((RuntimeLog log) -> log.process() != startedProcess)
                .thenComparingLong(log -> -log.size()));
        return logs;
    }

    private void place(RuntimeLog log, Manifest.@Nullable Ending ending) throws IOException {
        Path path = folder.placeFor(log, placed.isEmpty());
        writeManifest(log, path, ending);
        folder.move(log, path);
        placed.add(new PlacedLog(log, path));
    }

    private void writeManifest(RuntimeLog log, Path path, Manifest.@Nullable Ending ending) throws IOException {
        List<RecordedObject> objects = writers.of(log, startedProcess);
        if (objects.isEmpty()) {
            Files.deleteIfExists(ManifestFile.beside(path));
            warnings.accept(path + ": gets no manifest, since the file of the program \"" + log.program()
                    + "\" was not found; name that program on the command line");
            return;
        }
        folder.writeManifest(
                path,
                new Manifest(
                        log.opening(),
                        ClockRate.of(log.rateInHeader()),
                        log.basicMode() ? launch.options() : null,
                        writers.forkedCode(Path.of(objects.get(0).path())),
                        ending,
                        objects));
    }
}

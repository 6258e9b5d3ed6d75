package dev.sledlens.record;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.stored.Manifest;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A command that can be recorded, and the environment that turns its tracing on. */
final class Launch {
    /** A prime, so that a loop of some round number of calls does not look like a thread cut off at a full buffer. */
    private static final int BUFFERED_RECORDS = 1021;

    /** The runtime also forgets its depth each time that it writes, so this is never reached. */
    private static final int MAX_STACK_DEPTH = 1 << 16;

    private final RecordRequest request;
    private final Path folder;
    private final Path file;
    private final boolean direct;
    private final List<Executable> programs = new ArrayList<>();

    /** Refuses a program that cannot write a log, unless it may start one that can, as a script or {@code make} does. */
    Launch(RecordRequest request) {
        this.request = request;
        folder = request.folder().toAbsolutePath();
        String name = request.command().get(0);
        file = locate(name);
        Executable program = Executable.inspect(file);
        String obstacle = program == null ? null : program.obstacle();
        direct = program != null && obstacle == null;
        if (program != null && direct) {
            programs.add(program);
            return;
        }
        addProgramsAmongArguments();
        boolean isTool = searchPath().stream().anyMatch(entry -> entry.equals(file.getParent()));
        if (program != null && obstacle != null && (program.hasSleds() || (programs.isEmpty() && !isTool))) {
            throw new BadInputException(name, obstacle);
        }
    }

    /** Whether the command is itself the instrumented program. */
    boolean isDirect() {
        return direct;
    }

    Path file() {
        return file;
    }

    /** The instrumented programs that the command line names. */
    List<Executable> programs() {
        return programs;
    }

    /**
     * Without a buffer no record is lost to a signal, a crash or a thread that outlives {@code main}. But the threshold
     * works only inside a buffer. And a child that is forked while another thread writes inherits a held lock and hangs,
     * which a write for each record would make likely.
     */
    Manifest.Options options() {
        boolean buffered = request.buffered() || request.thresholdMicroseconds() > 0 || forksAmongThreads();
        return new Manifest.Options(request.thresholdMicroseconds(), MAX_STACK_DEPTH, buffered ? BUFFERED_RECORDS : 1);
    }

    boolean forksAmongThreads() {
        return programs.stream().anyMatch(Executable::forksAmongThreads);
    }

    ProcessBuilder process(LogFolder logs) {
        ProcessBuilder builder =
                new ProcessBuilder(request.command()).directory(folder.toFile()).inheritIO();
        Map<String, String> environment = builder.environment();
        UserEnvironment.restore(environment);
        Manifest.Options options = options();
        append(
                environment,
                "XRAY_OPTIONS",
                "patch_premain=true xray_mode=xray-basic xray_logfile_base=\"" + logs.logBase() + '"');
        append(
                environment,
                "XRAY_BASIC_OPTIONS",
                "func_duration_threshold_us=" + options.thresholdMicroseconds() + " max_stack_depth="
                        + options.maxStackDepth() + " thread_buffer_size=" + options.bufferRecords());
        // Only where it is needed, since the loader takes a file descriptor of every process that inherits this.
        if (programs.stream().anyMatch(Executable::sharesRuntime) && !environment.containsKey("LD_DEBUG")) {
            environment.put("LD_DEBUG", "files");
            environment.put("LD_DEBUG_OUTPUT", logs.loaderLogBase().toString());
        }
        return builder;
    }

    /** The user's other options stay. Of two values for one option, the runtime takes the later. */
    private static void append(Map<String, String> environment, String variable, String options) {
        environment.merge(variable, options, (own, ours) -> own + " " + ours);
    }

    private Path locate(String name) {
        Path here = folder.resolve(name).normalize();
        if (name.contains("/")) {
            if (!isRunnable(here)) {
                throw new BadInputException(
                        name,
                        Files.isDirectory(here)
                                ? "is a folder, not a program"
                                : Files.exists(here) ? "is not executable" : "no such file");
            }
            return here;
        }
        return searchPath().stream()
                .map(entry -> entry.resolve(name))
                .filter(Launch::isRunnable)
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        name, "no such program on the PATH" + (isRunnable(here) ? "; write ./" + name : "")));
    }

    /** As in {@code taskset -c 0 ./app} and {@code sh -c './app <input'}. */
    private void addProgramsAmongArguments() {
        List<String> words = new ArrayList<>(request.command());
        request.command().forEach(argument -> words.addAll(Arrays.asList(argument.split("[\\s;&|<>()'\"]+"))));
        words.stream()
                .map(this::runnableNamed)
                .filter(Objects::nonNull)
                .distinct()
                .map(Executable::inspect)
                .filter(program -> program != null && program.obstacle() == null)
                .forEach(programs::add);
    }

    private @Nullable Path runnableNamed(String word) {
        try {
            Path path = folder.resolve(word).normalize();
            return isRunnable(path) ? path : null;
        } catch (InvalidPathException notAPath) {
            return null;
        }
    }

    private List<Path> searchPath() {
        return Arrays.stream(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
                .map(entry -> folder.resolve(entry).normalize())
                .toList();
    }

    private static boolean isRunnable(Path path) {
        return Files.isRegularFile(path) && Files.isExecutable(path);
    }
}

package dev.sledlens.record;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.FileChangedException;
import dev.sledlens.stored.ForkedCode;
import dev.sledlens.stored.RecordedObject;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the program and the libraries that wrote each log. Each is described once, as soon as it is known, since a
 * linker may replace its file while it runs.
 */
final class LogWriters {
    private static final int SEARCH_DEPTH = 5;
    private static final int MAX_SEARCHED_FILES = 100_000;

    private final Launch launch;
    private final Path folder;
    private final Path loaderLogBase;
    private final BuildReader builds;
    private final Map<Path, Optional<RecordedObject>> described = new HashMap<>();
    private final Map<Path, Optional<ForkedCode>> forked = new HashMap<>();
    private final Map<Path, Path> programsByLog = new HashMap<>();
    private final Map<String, Optional<Path>> programsByName = new HashMap<>();
    private final Map<String, LoaderLog.Registers> libraries = new HashMap<>();

    LogWriters(Launch launch, Path folder, Path loaderLogBase, BuildReader builds) {
        this.launch = launch;
        this.folder = folder;
        this.loaderLogBase = loaderLogBase;
        this.builds = builds;
    }

    /** Null if the file cannot be read. */
    @Nullable
    RecordedObject describe(Path binary) {
        return readOnce(binary, described, builds::describe);
    }

    /** Null also where records are written at once, so that a child loses none. */
    @Nullable
    ForkedCode forkedCode(Path program) {
        return launch.options().bufferRecords() == 1 ? null : readOnce(program, forked, builds::forkedCode);
    }

    private static <T> @Nullable T readOnce(
            Path binary, Map<Path, Optional<T>> known, Function<Path, @Nullable T> reader) {
        return known.computeIfAbsent(binary, path -> {
                    try {
                        return Optional.ofNullable(reader.apply(path));
                    } catch (BadInputException | FileChangedException unreadable) {
                        return Optional.empty();
                    }
                })
                .orElse(null);
    }

    /** Those known so far, the program first; empty if that is not known. */
    List<RecordedObject> of(RuntimeLog log, long startedProcess) throws IOException {
        long process = log.process() != 0 ? log.process() : startedProcess;
        Path path = programsByLog.computeIfAbsent(log.path(), unused -> programOf(log, process, startedProcess));
        RecordedObject program = path == null ? null : describe(path);
        if (program == null) {
            return List.of();
        }
        List<RecordedObject> objects = new ArrayList<>(List.of(program));
        librariesOf(log, process).forEach((library, numbers) -> {
            RecordedObject object = describe(library);
            if (object != null) {
                objects.add(object.numbered(numbers));
            }
        });
        return objects;
    }

    private @Nullable Path programOf(RuntimeLog log, long process, long startedProcess) {
        String name = log.program();
        if (launch.isDirect() && process == startedProcess && launch.file().endsWith(name)) {
            return launch.file();
        }
        return ProcessHandle.of(process)
                .flatMap(running -> running.info().command())
                .map(Path::of)
                .filter(path -> path.endsWith(name))
                .or(() -> programsByName.computeIfAbsent(name, this::onlyProgramNamed))
                .orElse(null);
    }

    /** For a process that ended before it was seen. Of two builds with one name, neither is guessed. */
    private Optional<Path> onlyProgramNamed(String name) {
        List<Path> found = launch.programs().stream()
                .map(Executable::path)
                .filter(path -> path.endsWith(name))
                .toList();
        if (found.isEmpty()) {
            try (Stream<Path> files = Files.walk(folder, SEARCH_DEPTH)) {
                found = Stream.concat(Stream.of(launch.file().resolveSibling(name)), files.limit(MAX_SEARCHED_FILES))
                        .filter(path -> path.endsWith(name))
                        .distinct()
                        .filter(path -> Optional.ofNullable(Executable.inspect(path))
                                .filter(Executable::hasRuntime)
                                .isPresent())
                        .toList();
            } catch (IOException | UncheckedIOException unreadable) {
                return Optional.empty();
            }
        }
        return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
    }

    private Map<Path, List<Integer>> librariesOf(RuntimeLog log, long process) throws IOException {
        Map<Path, List<Integer>> numbers = new LinkedHashMap<>();
        Path loaderLog = Path.of(loaderLogBase + "." + process);
        if (Files.exists(loaderLog)) {
            String text = new String(Files.readAllBytes(loaderLog), StandardCharsets.UTF_8);
            // The loader may be in the middle of a line.
            List<String> lines =
                    text.substring(0, text.lastIndexOf('\n') + 1).lines().toList();
            LoaderLog.numbers(lines, process, log.program(), this::registers)
                    .forEach((number, library) -> numbers.computeIfAbsent(resolve(library), path -> new ArrayList<>())
                            .add(number));
        }
        return numbers;
    }

    private LoaderLog.Registers registers(String library) {
        return libraries.computeIfAbsent(library, name -> {
            Executable file = Executable.inspect(resolve(name));
            if (file == null) {
                return LoaderLog.Registers.UNKNOWN;
            }
            return file.sharesRuntime() ? LoaderLog.Registers.YES : LoaderLog.Registers.NO;
        });
    }

    private Path resolve(String library) {
        return folder.resolve(library).normalize();
    }
}

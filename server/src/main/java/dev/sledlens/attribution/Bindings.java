package dev.sledlens.attribution;

import dev.sledlens.builds.LoadedBinary;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a trace is to each loaded binary. One binder fills it, and after that it does not change. */
final class Bindings {
    /**
     * What it is to one.
     *
     * @param object the number that the binary has in the log, or would have had
     * @param calls null if it gets no numbers, and then the first warning says why
     */
    record Binding(@Nullable Integer object, @Nullable BinaryTrace calls, List<String> warnings) {}

    final Map<Path, Binding> byBinary = new LinkedHashMap<>();

    /** Those that are not about one binary. */
    final List<String> warnings = new ArrayList<>();

    /** A build that is not loaded, and wrote the log rather than the loaded build of its program. */
    @Nullable
    Path writer;

    void bind(LoadedBinary binary, BinaryTrace calls, List<String> warnings) {
        byBinary.put(binary.program().path(), new Binding(calls.object(), calls, warnings));
    }

    void refuse(LoadedBinary binary, @Nullable Integer object, String reason) {
        byBinary.put(binary.program().path(), new Binding(object, null, List.of(reason)));
    }

    @Nullable
    Binding of(LoadedBinary binary) {
        return byBinary.get(binary.program().path());
    }

    /** The same for other figures of the same log. */
    Bindings over(TraceFile file) {
        Bindings same = new Bindings();
        same.warnings.addAll(warnings);
        byBinary.forEach((path, binding) -> {
            BinaryTrace calls = binding.calls();
            same.byBinary.put(
                    path,
                    new Binding(
                            binding.object(),
                            calls == null ? null : calls.carriedTo(file, calls.build()),
                            binding.warnings()));
        });
        return same;
    }

    List<String> allWarnings() {
        List<String> all = new ArrayList<>(warnings);
        byBinary.values().forEach(binding -> all.addAll(binding.warnings()));
        return all.stream().distinct().toList();
    }
}

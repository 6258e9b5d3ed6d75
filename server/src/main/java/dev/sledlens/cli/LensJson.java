package dev.sledlens.cli;

import com.google.gson.stream.JsonWriter;
import dev.sledlens.model.CompiledFunction;
import dev.sledlens.model.Instrumentation;
import dev.sledlens.overlay.CheckText;
import dev.sledlens.overlay.Lens;
import dev.sledlens.snapshot.AnnotatedFile;
import dev.sledlens.source.Language;
import dev.sledlens.view.NamedFunction;
import dev.sledlens.view.PlacedFunctions;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.Collectors;

/** The rows of {@code show --json}. */
final class LensJson {
    private LensJson() {}

    static List<String> of(List<Lens> lenses, Path file, AnnotatedFile annotated) {
        Map<Integer, List<PlacedFunctions>> byLine =
                annotated.view().functions().stream().collect(Collectors.groupingBy(PlacedFunctions::line));
        return lenses.stream()
                .map(lens -> row(
                        lens,
                        lens.ofProbe() ? List.of() : byLine.getOrDefault(lens.line(), List.of()),
                        file,
                        annotated))
                .toList();
    }

    private static String row(Lens lens, List<PlacedFunctions> functions, Path file, AnnotatedFile annotated) {
        return JsonLines.object(json -> {
            json.name("file").value(file.toString());
            json.name("line").value(lens.line() + 1);
            json.name("title").value(lens.title());
            json.name("functions").beginArray();
            for (PlacedFunctions placed : functions) {
                for (NamedFunction function : annotated.named(placed)) {
                    write(function, placed, annotated.view().language(), json);
                }
            }
            json.endArray();
        });
    }

    private static void write(NamedFunction named, PlacedFunctions placed, Language language, JsonWriter json)
            throws IOException {
        long address = named.function().address();
        Instrumentation state = named.function().instrumentation();
        OptionalInt id = state instanceof Instrumentation.Present present ? present.id() : OptionalInt.empty();
        json.beginObject();
        json.name("id").value(id.isPresent() ? Integer.valueOf(id.getAsInt()) : null);
        json.name("name").value(named.name().demangled());
        json.name("symbol").value(named.name().symbol());
        json.name("address")
                .value(address == CompiledFunction.NO_CODE ? null : FunctionJson.address(placed.binary(), address));
        json.name("mechanism").value(state.mechanism());
        json.name("instrumented").value(state instanceof Instrumentation.Present);
        json.name("reason")
                .value(
                        state instanceof Instrumentation.Absent absent
                                ? CheckText.reason(absent, placed, language)
                                : null);
        json.endObject();
    }
}

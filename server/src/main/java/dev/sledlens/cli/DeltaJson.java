package dev.sledlens.cli;

import com.google.gson.stream.JsonWriter;
import dev.sledlens.model.SourceLine;
import dev.sledlens.overlay.DeltaText;
import dev.sledlens.view.FunctionDelta;
import java.io.IOException;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A row of {@code compare --json}. */
final class DeltaJson {
    private DeltaJson() {}

    static String of(FunctionDelta delta) {
        SourceLine place = delta.declaredAt();
        String reason = delta.absence() != null
                ? DeltaText.reason(delta)
                : Stream.of(DeltaText.cause(delta), DeltaText.absorption(delta))
                        .filter(Objects::nonNull)
                        .collect(Collectors.joining("; "));
        return JsonLines.object(json -> {
            json.name("name").value(delta.name().demangled());
            json.name("symbol").value(delta.name().symbol());
            json.name("file").value(place == null ? null : place.file().path());
            json.name("line").value(place == null ? null : Integer.valueOf(place.line()));
            writeSide(delta.old(), json.name("old"));
            writeSide(delta.now(), json.name("new"));
            json.name("change").value(delta.verdict().word());
            json.name("percent")
                    .value(
                            delta.change().driver() == null
                                    ? null
                                    : Double.valueOf(
                                            (double) Math.round((delta.change().ratio() - 1) * 1000) / 10));
            json.name("reason").value(reason.isEmpty() ? null : reason);
        });
    }

    private static void writeSide(FunctionDelta.@Nullable Side side, JsonWriter json) throws IOException {
        if (side == null) {
            json.nullValue();
            return;
        }
        json.beginObject();
        json.name("calls").value(side.stats().count());
        FunctionJson.writeSeconds(side.stats(), json);
        FunctionJson.writeTotals(side.stats(), side.doubts(), json);
        json.endObject();
    }
}

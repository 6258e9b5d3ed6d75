package dev.sledlens.cli;

import com.google.gson.stream.JsonWriter;
import dev.sledlens.model.CompiledFunction;
import dev.sledlens.model.Doubt;
import dev.sledlens.model.Instrumentation.Present;
import dev.sledlens.model.PackedId;
import dev.sledlens.model.SiteLine;
import dev.sledlens.model.SourceLine;
import dev.sledlens.profile.CallStats;
import dev.sledlens.text.Words;
import dev.sledlens.view.BinaryInfo;
import dev.sledlens.view.Cost;
import dev.sledlens.view.ListedFunction;
import java.io.IOException;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A row of {@code list --json}. */
final class FunctionJson {
    private FunctionJson() {}

    static String of(ListedFunction row, boolean severalBinaries, boolean withTrace) {
        return JsonLines.object(json -> {
            writeFunction(row, json);
            if (row.binary().library()) {
                json.name("packedId").value(packedId(row));
            }
            if (severalBinaries) {
                json.name("binary").value(row.binary().path().toString());
            }
            if (withTrace) {
                writeCost(row.cost(), json);
            }
        });
    }

    private static void writeFunction(ListedFunction row, JsonWriter json) throws IOException {
        CompiledFunction<Present> function = row.described().function();
        OptionalInt id = function.instrumentation().id();
        SourceLine place = function.declaredAt();
        json.name("id").value(id.isPresent() ? Integer.valueOf(id.getAsInt()) : null);
        json.name("name").value(row.described().name().demangled());
        json.name("symbol").value(row.described().name().symbol());
        json.name("address").value(address(row.binary(), function.address()));
        json.name("file").value(row.file());
        json.name("line").value(place == null ? null : Integer.valueOf(place.line()));
        json.name("alwaysInstrument").value(function.instrumentation().always());
        json.name("sleds").beginArray();
        for (SiteLine site : row.described().sites()) {
            json.beginObject();
            json.name("kind").value(site.kind().mapName());
            json.name("address").value(address(row.binary(), site.address()));
            json.name("line").value(site.line() == 0 ? null : Integer.valueOf(site.line()));
            json.endObject();
        }
        json.endArray();
    }

    private static @Nullable Long packedId(ListedFunction row) {
        Integer object = row.cost() != null && row.cost().object() != null
                ? row.cost().object()
                : row.binary().objectId();
        OptionalInt id = row.described().function().instrumentation().id();
        return object == null || id.isEmpty()
                ? null
                : Integer.toUnsignedLong(new PackedId(object, id.getAsInt()).value());
    }

    private static void writeCost(@Nullable Cost cost, JsonWriter json) throws IOException {
        CallStats calls = cost == null ? null : cost.calls();
        json.name("calls").value(cost == null ? null : Long.valueOf(calls == null ? 0 : calls.count()));
        writeSeconds(calls, json);
        json.name("unpaired").value(cost == null ? null : Long.valueOf(calls == null ? 0 : calls.unpaired()));
        writeTotals(calls, cost == null ? List.of() : cost.doubts(), json);
    }

    static void writeSeconds(@Nullable CallStats calls, JsonWriter json) throws IOException {
        json.name("seconds");
        if (calls == null || calls.count() == 0) {
            json.nullValue();
        } else {
            json.beginObject();
            json.name("min").value(calls.min());
            json.name("median").value(calls.median());
            json.name("p90").value(calls.p90());
            json.name("p99").value(calls.p99());
            json.name("max").value(calls.max());
            json.name("sum").value(calls.sum());
            json.endObject();
        }
    }

    static void writeTotals(@Nullable CallStats calls, List<Doubt> doubts, JsonWriter json) throws IOException {
        json.name("totalSeconds").value(calls == null ? null : Double.valueOf(calls.total()));
        json.name("selfSeconds").value(calls == null ? null : Double.valueOf(calls.self()));
        json.name("doubts").beginArray();
        for (String doubt : Doubt.words(doubts)) {
            json.value(doubt);
        }
        json.endArray();
    }

    static @Nullable String address(BinaryInfo binary, long address) {
        return binary.linked() && address != CompiledFunction.NO_CODE ? Words.hex(address) : null;
    }
}

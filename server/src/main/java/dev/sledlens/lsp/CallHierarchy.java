package dev.sledlens.lsp;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParseException;
import dev.sledlens.overlay.CallsText;
import dev.sledlens.profile.CallStats;
import dev.sledlens.profile.FunctionProfile;
import dev.sledlens.profile.RelatedCalls;
import dev.sledlens.snapshot.TraceQueries;
import dev.sledlens.text.Escapes;
import dev.sledlens.text.Words;
import dev.sledlens.view.CalledFunction;
import dev.sledlens.view.CallsView;
import dev.sledlens.view.Location;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.eclipse.lsp4j.CallHierarchyIncomingCall;
import org.eclipse.lsp4j.CallHierarchyIncomingCallsParams;
import org.eclipse.lsp4j.CallHierarchyItem;
import org.eclipse.lsp4j.CallHierarchyOutgoingCall;
import org.eclipse.lsp4j.CallHierarchyOutgoingCallsParams;
import org.eclipse.lsp4j.CallHierarchyPrepareParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.SymbolKind;
import org.jspecify.annotations.Nullable;

/** LSP's call hierarchy, with the callers and callees that the trace saw, and their counts and times. */
final class CallHierarchy {
    private static final int MAX_INSTANCES = 50;
    private static final int MAX_RELATED = 500;
    private static final int MAX_NAME = 500;

    /** An item's data, which the client hands back. */
    private record ItemKey(int key, @Nullable String name) {}

    private final Session session;

    CallHierarchy(Session session) {
        this.session = session;
    }

    /** Null where the trace has no call, so that the client asks the language's own server. */
    CompletableFuture<@Nullable List<CallHierarchyItem>> prepare(CallHierarchyPrepareParams params) {
        String uri = Params.uri(Params.required(params).getTextDocument());
        int line = Params.required(params.getPosition(), "position").getLine();
        return session.<@Nullable List<CallHierarchyItem>>onFile(uri, null, (file, reader) -> {
            TraceQueries trace = reader.trace(null);
            List<CallHierarchyItem> items = new ArrayList<>();
            for (CallsView view : trace == null ? List.<CallsView>of() : trace.callsAround(file, line, MAX_INSTANCES)) {
                CallStats stats = view.figures().stats();
                RelatedCalls all = new RelatedCalls(view.figures().id(), stats.count(), stats.total());
                items.add(item(all, view, file.path()));
            }
            return items.isEmpty() ? null : items;
        });
    }

    CompletableFuture<List<CallHierarchyIncomingCall>> incoming(CallHierarchyIncomingCallsParams params) {
        return related(
                Params.required(params).getItem(),
                FunctionProfile::callers,
                caller -> new CallHierarchyIncomingCall(caller, List.of(caller.getRange())));
    }

    CompletableFuture<List<CallHierarchyOutgoingCall>> outgoing(CallHierarchyOutgoingCallsParams params) {
        CallHierarchyItem caller = Params.required(params).getItem();
        return related(
                caller,
                FunctionProfile::callees,
                callee -> new CallHierarchyOutgoingCall(callee, List.of(caller.getRange())));
    }

    private <T> CompletableFuture<List<T>> related(
            @Nullable CallHierarchyItem given,
            Function<FunctionProfile, List<RelatedCalls>> direction,
            Function<CallHierarchyItem, T> toCall) {
        CallHierarchyItem item = Params.required(given, "item");
        Params.required(item.getRange(), "item.range");
        ItemKey key = keyOf(item);
        String name = Params.required(key.name(), "item.data");
        return session.requests.answer("Finding calls", List.of(), reader -> {
            TraceQueries trace = reader.trace(null);
            CallsView view = trace == null ? null : trace.calls(key.key(), name, MAX_RELATED);
            return trace == null || view == null
                    ? List.of()
                    : direction.apply(view.figures()).stream()
                            .limit(MAX_RELATED)
                            .map(calls -> toCall.apply(item(calls, view, trace.path())))
                            .toList();
        });
    }

    private static ItemKey keyOf(CallHierarchyItem item) {
        try {
            return item.getData() instanceof JsonObject data
                    ? new Gson().fromJson(data, ItemKey.class)
                    : new ItemKey(0, item.getName());
        } catch (JsonParseException notOurs) {
            return new ItemKey(0, item.getName());
        }
    }

    /** An item must have a place, so a function without a source line stands at the start of {@code elsewhere}. */
    private CallHierarchyItem item(RelatedCalls calls, CallsView view, Path elsewhere) {
        CalledFunction function = view.function(calls.function());
        Location location = function.location() != null ? function.location() : new Location(elsewhere, 0);
        Range range = new Range(new Position(location.line(), 0), new Position(location.line(), 0));
        CallHierarchyItem item = new CallHierarchyItem(
                Escapes.plain(Escapes.clipped(function.name(), MAX_NAME)),
                SymbolKind.Function,
                session.editor.uris.of(location.file()),
                range,
                range);
        item.setDetail(CallsText.of(calls, view.doubtsWith(calls))
                + (function.location() == null ? Words.DOT + "no source line" : ""));
        item.setData(new ItemKey(function.key(), function.name()));
        return item;
    }
}

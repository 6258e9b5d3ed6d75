package dev.sledlens.profile;

import com.carrotsearch.hppc.IntObjectHashMap;
import com.carrotsearch.hppc.LongObjectHashMap;
import dev.sledlens.bytes.BadInputException;
import java.util.ArrayList;
import java.util.List;

/** The tallies of all functions, and of the calls between them. Unlike the tree, they are never folded. */
final class CallGraph {
    private static final int MAX_EDGES = 1 << 22;

    final List<FunctionTally> functions = new ArrayList<>();
    final List<EdgeTally> edges = new ArrayList<>();

    private final String logName;
    private final IntObjectHashMap<FunctionTally> functionsById = new IntObjectHashMap<>();
    private final LongObjectHashMap<EdgeTally> edgesByKey = new LongObjectHashMap<>();

    CallGraph(String logName) {
        this.logName = logName;
    }

    EdgeTally edge(int caller, int callee) {
        EdgeTally edge = edgesByKey.get(EdgeTally.key(caller, callee));
        if (edge == null) {
            requireRoom(edges, MAX_EDGES, "pairs of caller and callee");
            edge = new EdgeTally(caller, function(callee));
            edgesByKey.put(EdgeTally.key(caller, callee), edge);
            edges.add(edge);
        }
        return edge;
    }

    FunctionTally function(int id) {
        FunctionTally function = functionsById.get(id);
        if (function == null) {
            requireRoom(functions, CallSink.MAX_FUNCTIONS, "function IDs");
            function = new FunctionTally(id);
            functionsById.put(id, function);
            functions.add(function);
        }
        return function;
    }

    private void requireRoom(List<?> list, int limit, String what) {
        if (list.size() == limit) {
            throw new BadInputException(logName, "the log has more " + what + " than the limit of " + limit);
        }
    }
}

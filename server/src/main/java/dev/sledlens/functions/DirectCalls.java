package dev.sledlens.functions;

import dev.sledlens.binary.SymbolTable;
import dev.sledlens.bytes.BoundedCache;
import dev.sledlens.bytes.Lazy;
import dev.sledlens.bytes.SortedKeys;
import dev.sledlens.dwarf.CallSite;
import dev.sledlens.dwarf.NameReader;
import dev.sledlens.dwarf.Subprogram;
import dev.sledlens.dwarf.UnitCode;
import dev.sledlens.mechanism.InstrumentedFunctions;
import dev.sledlens.model.CompiledFunction;
import dev.sledlens.model.DebugReference;
import dev.sledlens.model.Instrumentation.Present;
import dev.sledlens.model.LinkageNames;
import dev.sledlens.model.Site;
import dev.sledlens.model.SiteKind;
import dev.sledlens.model.SourceLine;
import dev.sledlens.program.DebugInfo;
import dev.sledlens.program.FunctionCopy;
import dev.sledlens.program.LinkedUnit;
import dev.sledlens.program.OpenBinary;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the line on which a function calls another. A trace says only who called whom, so a line counts only if the
 * debug information shows no other way from the one function to the other.
 */
public final class DirectCalls {
    /** How many functions without sites are followed from one caller. With more, no line is sure. */
    private static final int MAX_FOLLOWED = 256;

    /** The longest sled of an event, which is AArch64's of a typed one. */
    private static final int MAX_EVENT_SLED_BYTES = 36;

    private static final int NO_LINE = 0;
    private static final long CACHE_BYTES = 4 << 20;

    private final OpenBinary files;
    private final InstrumentedFunctions table;
    private final DebugInfo debug;
    private final Lazy<SortedKeys> symbolsByName = new Lazy<>();
    private final BoundedCache<DebugReference, Map<String, Integer>> byCaller =
            new BoundedCache<>(CACHE_BYTES, lines -> 200L * (1 + lines.size()));

    DirectCalls(OpenBinary files, InstrumentedFunctions table, DebugInfo debug) {
        this.files = files;
        this.table = table;
        this.debug = debug;
    }

    /** By the callee's {@link LinkageNames#canonical canonical} linkage name: its one calling line, from 1. */
    public Map<String, Integer> soleLinesIn(CompiledFunction<Present> caller) {
        DebugReference entry = caller.debugReference();
        SourceLine declaredAt = caller.declaredAt();
        return entry == null || declaredAt == null
                ? Map.of()
                : byCaller.get(
                        entry,
                        () -> files.orElse(
                                () -> findSoleLines(
                                        entry,
                                        declaredAt,
                                        caller.instrumentation().sites()),
                                Map.of()));
    }

    private Map<String, Integer> findSoleLines(DebugReference entry, SourceLine declaredAt, List<Site> sleds) {
        LinkedUnit unit = debug.units().get(entry.unit());
        SiteLocator locator = new SiteLocator(files, unit, debug.decoded(unit), debug.lines(unit));
        NameReader names = new NameReader();
        Map<String, Integer> lines = new HashMap<>();
        for (CallSite site : withoutEvents(sitesOf(unit, entry.subprogram()), sleds, unit)) {
            Subprogram callee = site.callee();
            if (callee == null) {
                // A pointer may lead to any of the callees.
                return Map.of();
            }
            lines.merge(
                    LinkageNames.canonical(names.symbol(callee)),
                    locator.lineAt(site.address(), declaredAt, entry.subprogram()),
                    (first, second) -> first.equals(second) ? first : NO_LINE);
        }
        Set<String> alsoReached = calledThroughUntraced(lines.keySet(), names);
        if (alsoReached == null) {
            return Map.of();
        }
        lines.keySet().removeAll(alsoReached);
        lines.values().removeIf(line -> line == NO_LINE);
        return lines;
    }

    /** clang describes the sled of an event as a call through a pointer. */
    private static List<CallSite> withoutEvents(List<CallSite> calls, List<Site> sleds, LinkedUnit unit) {
        List<CallSite> rest = new ArrayList<>(calls);
        for (Site sled : sleds) {
            if (sled.kind() == SiteKind.CUSTOM_EVENT || sled.kind() == SiteKind.TYPED_EVENT) {
                long start = unit.addresses.toDwarf(sled.address());
                calls.stream()
                        .filter(call -> call.address() >= start && call.address() < start + MAX_EVENT_SLED_BYTES)
                        .min(Comparator.comparingLong(CallSite::address))
                        .filter(call -> call.callee() == null)
                        .ifPresent(rest::remove);
            }
        }
        return rest;
    }

    /** What the callees without sites call, at any depth: a trace has those calls as the caller's own. Null if too many. */
    private @Nullable Set<String> calledThroughUntraced(Set<String> callees, NameReader names) {
        Set<String> reached = new HashSet<>();
        Set<Long> followed = new HashSet<>();
        Deque<String> waiting = new ArrayDeque<>(callees);
        while (!waiting.isEmpty() && followed.size() <= MAX_FOLLOWED) {
            for (int symbol : symbolsNamed(waiting.remove())) {
                long address = files.symbols().address(symbol);
                FunctionCopy untraced =
                        table.tracedAt(address) < 0 && followed.add(address) ? debug.firstCopyAt(address) : null;
                if (untraced != null) {
                    calleesOf(untraced, names).filter(reached::add).forEach(waiting::add);
                }
            }
        }
        return waiting.isEmpty() ? reached : null;
    }

    private Stream<String> calleesOf(FunctionCopy function, NameReader names) {
        return sitesOf(function.unit(), function.subprogram()).stream()
                .flatMap(site -> Stream.ofNullable(site.callee()))
                .map(callee -> LinkageNames.canonical(names.symbol(callee)));
    }

    private List<CallSite> sitesOf(LinkedUnit unit, int subprogram) {
        UnitCode code = debug.decoded(unit).code;
        return code == null || subprogram < 0 ? List.of() : code.callSites(subprogram);
    }

    private int[] symbolsNamed(String linkageName) {
        return symbolsByName.get(this::hashSymbols).positionsOf(LinkageNames.hash(linkageName));
    }

    private SortedKeys hashSymbols() {
        SymbolTable.Names names = files.symbols().names();
        long[] hashes = new long[files.symbols().count()];
        Arrays.setAll(hashes, symbol -> LinkageNames.hash(names.text(symbol)));
        return new SortedKeys(hashes);
    }
}

package dev.sledlens.machinecode;

import dev.sledlens.binary.BinaryFile;
import dev.sledlens.binary.SymbolTable;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.LongPredicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Finds what can run between two calls, as a child does from {@code fork} to {@code exec}. A function is its symbol. */
public final class CodePaths {
    private final SymbolTable symbols;
    private final CodeWalk walk;
    private final CodeShapes shapes;

    public CodePaths(BinaryFile file, SymbolTable symbols) {
        this.symbols = symbols;
        walk = new CodeWalk(file, symbols);
        shapes = new CodeShapes(file);
    }

    /**
     * What a function can run from one of the first calls to one of the last, which its callees may make too. A call
     * through a pointer can run all functions. Null if no way leads there. Calls are given by their addresses.
     */
    public @Nullable BitSet runBetween(int function, Set<Long> firstCalls, Set<Long> lastCalls) {
        long start = symbols.address(function);
        FlowGraph graph = shapes.graphOf(start, symbols.size(function));
        if (graph == null) {
            return null;
        }
        List<CodeWalk.Branch> outward = walk.branchesOf(function).stream()
                .filter(branch -> branch.isCall() || symbols.containing(branch.target()) != function)
                .toList();
        BitSet ending = walk.leadingTo(functionsAt(lastCalls), reachedBy(outward));
        Set<Long> callsOfEnding = outward.stream()
                .filter(branch ->
                        symbols.containing(branch.target()) >= 0 && ending.get(symbols.containing(branch.target())))
                .map(CodeWalk.Branch::address)
                .collect(Collectors.toSet());
        BitSet offsets = graph.between(
                offset -> firstCalls.contains(start + offset),
                offset -> lastCalls.contains(start + offset) || callsOfEnding.contains(start + offset));
        if (offsets.isEmpty()) {
            return null;
        }
        LongPredicate isOnTheWay = address -> offsets.get((int) (address - start));
        BitSet run = reachedBy(outward.stream()
                .filter(branch -> isOnTheWay.test(branch.address()))
                .toList());
        if (followsPointer(function, isOnTheWay) || run.stream().anyMatch(each -> followsPointer(each, any -> true))) {
            run.set(0, symbols.count());
        }
        return run;
    }

    private BitSet reachedBy(List<CodeWalk.Branch> branches) {
        return walk.reachedFrom(
                functionsAt(branches.stream().map(CodeWalk.Branch::target).collect(Collectors.toSet())), any -> true);
    }

    private BitSet functionsAt(Set<Long> addresses) {
        BitSet functions = new BitSet();
        addresses.stream()
                .mapToInt(symbols::containing)
                .filter(symbol -> symbol >= 0)
                .forEach(functions::set);
        return functions;
    }

    private boolean followsPointer(int function, LongPredicate counts) {
        long start = symbols.address(function);
        FlowGraph graph = shapes.graphOf(start, symbols.size(function));
        if (graph == null) {
            return false;
        }
        Set<Long> imports = walk.callsThroughOffsetTable(function);
        return graph.indirectOffsets()
                .mapToLong(offset -> start + offset)
                .anyMatch(address -> counts.test(address) && !imports.contains(address));
    }
}

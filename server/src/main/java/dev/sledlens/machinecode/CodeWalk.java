package dev.sledlens.machinecode;

import com.carrotsearch.hppc.IntStack;
import dev.sledlens.binary.BinaryFile;
import dev.sledlens.binary.LoadedSections;
import dev.sledlens.binary.Section;
import dev.sledlens.binary.SymbolTable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Follows the direct calls and jumps from function to function, in a linked file. A function is its symbol. On an
 * architecture that is not decoded, none leads anywhere.
 */
public final class CodeWalk {
    record Branch(long address, long target, boolean isCall) {}

    private final @Nullable InstructionSet instructions;
    private final LoadedSections sections;
    private final SymbolTable symbols;

    public CodeWalk(BinaryFile file, SymbolTable symbols) {
        instructions = InstructionSet.of(file);
        sections = new LoadedSections(file);
        this.symbols = symbols;
    }

    /**
     * The first functions and all that they can lead to.
     *
     * @param mayEnter which functions count as reached, and are followed in turn
     */
    public BitSet reachedFrom(BitSet first, IntPredicate mayEnter) {
        BitSet reached = (BitSet) first.clone();
        IntStack waiting = IntStack.from(first.stream().toArray());
        while (!waiting.isEmpty()) {
            for (Branch branch : branchesOf(waiting.pop())) {
                int callee = symbols.containing(branch.target());
                if (callee >= 0 && !reached.get(callee) && mayEnter.test(callee)) {
                    reached.set(callee);
                    waiting.push(callee);
                }
            }
        }
        return reached;
    }

    /** Of some functions, the targets and those that can lead to one. */
    BitSet leadingTo(BitSet targets, BitSet among) {
        Map<Integer, List<Integer>> callers = new HashMap<>();
        among.stream().forEach(caller -> branchesOf(caller).forEach(branch -> callers.computeIfAbsent(
                        symbols.containing(branch.target()), unused -> new ArrayList<>())
                .add(caller)));
        BitSet leading = (BitSet) targets.clone();
        IntStack waiting = IntStack.from(targets.stream().toArray());
        while (!waiting.isEmpty()) {
            for (int caller : callers.getOrDefault(waiting.pop(), List.of())) {
                if (!leading.get(caller)) {
                    leading.set(caller);
                    waiting.push(caller);
                }
            }
        }
        return leading;
    }

    /** The addresses of a function's calls of imported functions that bypass the PLT. */
    Set<Long> callsThroughOffsetTable(int function) {
        return branchesOf(function, false).stream()
                .filter(branch -> {
                    Section table = sections.at(branch.target());
                    return table != null && table.name().startsWith(".got");
                })
                .map(Branch::address)
                .collect(Collectors.toSet());
    }

    /** Those that some functions call before their first branch. A loop is taken to run, and a sled is no branch. */
    public BitSet surelyCalledBy(BitSet callers) {
        BitSet called = new BitSet();
        callers.stream().forEach(caller -> {
            List<Branch> branches = branchesOf(caller);
            long start = symbols.address(caller);
            branches.stream()
                    .takeWhile(branch -> branch.isCall()
                            || branch.address() <= start + CodeReader.LANDING_PAD_SIZE
                            || isOfLoop(branch, branches, start))
                    .filter(Branch::isCall)
                    .mapToInt(call -> symbols.containing(call.target()))
                    .filter(callee -> callee >= 0)
                    .forEach(called::set);
        });
        return called;
    }

    /** Whether a jump repeats a loop, or leaves one that it stands in. */
    private static boolean isOfLoop(Branch jump, List<Branch> all, long start) {
        return all.stream()
                .filter(back -> !back.isCall() && start <= back.target() && back.target() <= jump.address())
                .anyMatch(back -> back.address() == jump.address()
                        || (jump.address() < back.address() && back.address() < jump.target()));
    }

    List<Branch> branchesOf(int function) {
        return branchesOf(function, true);
    }

    private List<Branch> branchesOf(int function, boolean direct) {
        long start = symbols.address(function);
        long end = start + symbols.size(function);
        Section section = sections.at(start);
        List<Branch> branches = new ArrayList<>();
        if (instructions == null
                || section == null
                || !section.hasBytes()
                || end <= start
                || !section.contains(end - 1)) {
            return branches;
        }
        for (Sweep sweep = new Sweep(instructions, section, start, end, new long[] {start}); sweep.next(); ) {
            if (sweep.branch.direct == direct) {
                branches.add(
                        new Branch(sweep.address(), sweep.branch.target, sweep.branch.flow == BranchDecoder.Flow.CALL));
            }
        }
        return branches;
    }
}

package dev.sledlens.machinecode;

import com.carrotsearch.hppc.IntStack;
import dev.sledlens.binary.BinaryFile;
import dev.sledlens.binary.LoadedSections;
import dev.sledlens.binary.Section;
import dev.sledlens.binary.SymbolTable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Follows the direct calls and jumps from function to function, in a linked file. A function is its symbol. On an
 * architecture that is not decoded, none leads anywhere.
 */
public final class CodeWalk {
    private record Branch(long address, long target, boolean isCall) {}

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

    private List<Branch> branchesOf(int function) {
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
            if (sweep.branch.direct) {
                branches.add(
                        new Branch(sweep.address(), sweep.branch.target, sweep.branch.flow == BranchDecoder.Flow.CALL));
            }
        }
        return branches;
    }
}

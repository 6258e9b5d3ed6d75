package dev.sledlens.machinecode;

import com.carrotsearch.hppc.IntStack;
import dev.sledlens.binary.BinaryFile;
import dev.sledlens.binary.LoadedSections;
import dev.sledlens.binary.Section;
import dev.sledlens.binary.SymbolTable;
import java.util.BitSet;
import java.util.function.IntPredicate;

/** Follows the direct calls and jumps from function to function, in a linked file. A function is its symbol. */
public final class CodeWalk {
    private CodeWalk() {}

    /**
     * The first functions and all that they lead to. On an architecture that is not decoded they lead nowhere.
     *
     * @param mayEnter which functions count as reached, and are followed in turn
     */
    public static BitSet from(BitSet first, IntPredicate mayEnter, BinaryFile file, SymbolTable symbols) {
        InstructionSet instructions = InstructionSet.of(file);
        LoadedSections sections = new LoadedSections(file);
        BitSet reached = (BitSet) first.clone();
        IntStack waiting = IntStack.from(first.stream().toArray());
        while (instructions != null && !waiting.isEmpty()) {
            int function = waiting.pop();
            long start = symbols.address(function);
            long end = start + symbols.size(function);
            Section section = sections.at(start);
            if (section == null || !section.hasBytes() || end <= start || !section.contains(end - 1)) {
                continue;
            }
            for (Sweep sweep = new Sweep(instructions, section, start, end, new long[] {start}); sweep.next(); ) {
                int callee = sweep.branch.direct ? symbols.containing(sweep.branch.target) : -1;
                if (callee >= 0 && !reached.get(callee) && mayEnter.test(callee)) {
                    reached.set(callee);
                    waiting.push(callee);
                }
            }
        }
        return reached;
    }
}

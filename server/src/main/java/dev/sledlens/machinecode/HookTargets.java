package dev.sledlens.machinecode;

import com.carrotsearch.hppc.LongHashSet;
import com.carrotsearch.hppc.LongIntHashMap;
import dev.sledlens.binary.AddressTable;
import dev.sledlens.binary.BinaryFile;
import dev.sledlens.binary.NamedSymbol;
import dev.sledlens.binary.Section;
import dev.sledlens.binary.SymbolReference;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * All the ways by which a branch reaches some functions that are known by name: their code, their slots in the GOT,
 * their stubs in the PLT, the linker's thunks, and in an object file the relocations. Each way leads to a set of them, with a bit for each
 * name, since several may be one function.
 */
final class HookTargets {
    private static final int MAX_STUB = 32;

    /** What mold, lld and GNU ld call the code that carries an AArch64 branch beyond its range. */
    private static final Pattern THUNK = Pattern.compile("(.*)\\$thunk|__AArch64\\w*?Thunk_(.*)|__(.*)_veneer");

    private static final int THUNK_SIZE = 12;

    private final BinaryFile file;
    private final boolean linked;
    private final LongIntHashMap byTarget = new LongIntHashMap();
    private final LongIntHashMap byOperand = new LongIntHashMap();
    private final LongHashSet inThunks = new LongHashSet();

    HookTargets(BinaryFile file, BinaryFile symbolFile, List<String> names, InstructionSet instructions) {
        this.file = file;
        this.linked = file.kind() != BinaryFile.Kind.OBJECT;
        List<String> prefixes = new ArrayList<>(names);
        if (linked && instructions == InstructionSet.AARCH64) {
            prefixes.add("__AArch64");
            names.forEach(name -> prefixes.add("__" + name + "_veneer"));
        }
        for (NamedSymbol symbol : symbolFile.symbolFinder().all(prefixes)) {
            if (symbol.kind() == NamedSymbol.Kind.CODE) {
                Matcher thunk = THUNK.matcher(symbol.name());
                String name = thunk.matches() ? thunk.replaceFirst("$1$2$3") : symbol.name();
                add(byTarget, symbol.address(), names.indexOf(name));
                for (int at = 0; at < THUNK_SIZE && !name.equals(symbol.name()); at += Arm64Branches.INSTRUCTION_SIZE) {
                    inThunks.add(symbol.address() + at);
                }
            }
        }
        if (linked && !byTarget.isEmpty()) {
            file.sections(".got").forEach(this::addFilledSlots);
        }
        for (SymbolReference reference : file.symbolFinder().references(names)) {
            add(linked ? byTarget : byOperand, reference.address(), names.indexOf(reference.symbol()));
        }
        for (Section section : file.sections()) {
            if (linked && isPlt(section) && section.hasBytes() && !byTarget.isEmpty()) {
                addStubs(section, instructions);
            }
        }
    }

    static boolean isPlt(Section section) {
        return section.name().startsWith(".plt") || section.name().equals(".iplt");
    }

    boolean isEmpty() {
        return byTarget.isEmpty() && byOperand.isEmpty();
    }

    /** Whether an instruction is the linker's, on the way from a site to a hook. */
    boolean isInThunk(long address) {
        return inThunks.contains(address);
    }

    /** The set of functions that a branch leads to. */
    int reachedBy(BranchDecoder branch) {
        if (linked) {
            return byTarget.get(branch.target);
        }
        // Until it is relocated, a branch to any function leads to itself or to the next instruction.
        boolean resolved =
                branch.direct && branch.target != branch.operand && branch.target != branch.operand + Integer.BYTES;
        return resolved ? byTarget.get(branch.target) : byOperand.get(branch.operand);
    }

    private static void add(LongIntHashMap ways, long address, int name) {
        if (name >= 0) {
            ways.put(address, ways.get(address) | 1 << name);
        }
    }

    /** The slots that the linker filled itself, because the function is in the same file. */
    private void addFilledSlots(Section got) {
        for (AddressTable slots = AddressTable.of(file, got); slots.next(); ) {
            int hooks = byTarget.get(slots.value());
            if (hooks != 0) {
                byTarget.put(slots.place(), hooks);
            }
        }
    }

    /** Each linker shapes its stubs differently, but all end in the jump through the slot. */
    private void addStubs(Section plt, InstructionSet instructions) {
        long stub = plt.address();
        for (Sweep sweep = new Sweep(instructions, plt, stub, stub + plt.bytes().size(), new long[0]); sweep.next(); ) {
            int hooks = byTarget.get(sweep.branch.target);
            for (long entry = Math.max(stub, sweep.address() - MAX_STUB);
                    hooks != 0 && entry <= sweep.address();
                    entry++) {
                byTarget.put(entry, hooks);
            }
            stub = sweep.address() + 1;
        }
    }
}

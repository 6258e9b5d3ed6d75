package dev.sledlens.overlay;

import com.carrotsearch.hppc.LongArrayList;
import com.carrotsearch.hppc.LongIntHashMap;
import dev.sledlens.program.Bare;
import dev.sledlens.program.Sources;
import dev.sledlens.source.Attributes;
import dev.sledlens.source.Language;
import dev.sledlens.text.Words;
import dev.sledlens.workspace.FileView;
import dev.sledlens.workspace.FunctionMark;
import java.util.List;

/**
 * Why functions have no sleds. What the binary cannot prove is marked "probably".
 *
 * @param advice Markdown
 * @param holders the addresses of the functions that their code was inlined into
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Reason(String summary, String advice, long[] holders) {
    /** 200 instructions, the default threshold, come to far less on every target. */
    private static final int SURELY_ABOVE_THRESHOLD = 2400;

    /** The function of a line that the reason is about. */
    static Bare subject(List<Bare> functions) {
        Bare largest = functions.get(0);
        for (Bare function : functions) {
            int order = function.fate().compareTo(largest.fate());
            largest = order < 0 || (order == 0 && function.size() > largest.size()) ? function : largest;
        }
        return largest;
    }

    static Reason of(List<Bare> functions, FunctionMark mark, FileView view) {
        Bare largest = subject(functions);
        long[] holders = holders(largest.fate() == Bare.Fate.INLINED ? functions : List.of(largest));
        boolean rust = view.language() == Language.RUST;
        if (largest.fate() == Bare.Fate.DROPPED) {
            return ofDropped(mark.binary().program().sources().mayBeFolded(largest), holders);
        }
        if (mark.declared().get() == Attributes.Mode.NEVER) {
            return new Reason(
                    "marked never-instrument", "Remove its `xray_never_instrument` attribute to trace it.", holders);
        }
        if (largest.fate() == Bare.Fate.INLINED) {
            return new Reason(
                    "inlined into " + Words.count(holders.length, "function"),
                    "Its time counts toward the functions that hold its code. To trace it by itself, mark it "
                            + (rust ? "`#[inline(never)]`." : "`noinline` and `xray_always_instrument`."),
                    holders);
        }
        return ofEmitted(largest, mark.binary().program().sources().unitOf(largest), rust, holders);
    }

    private static Reason ofDropped(boolean mayBeFolded, long[] holders) {
        return mayBeFolded
                ? new Reason(
                        "probably folded into an identical function",
                        "Its calls are then traced under that function's ID. The linker did not record which function"
                                + " that is. To trace it by itself, link without `--icf`.",
                        holders)
                : new Reason(
                        "dropped by the linker",
                        "Nothing calls it, or every call was optimized away, so the linker left its code out.",
                        holders);
    }

    private static Reason ofEmitted(Bare function, Sources.UnitState unit, boolean rust, long[] holders) {
        String flag = rust ? "-Z instrument-xray" : "-fxray-instrument";
        String size = " (" + Words.count(function.size(), "byte") + ")";
        if (unit == Sources.UnitState.FROM_GCC) {
            return new Reason("compiled by GCC, without -fxray-instrument", "Only clang makes XRay sleds.", holders);
        }
        if (unit == Sources.UnitState.NO_SLEDS) {
            return new Reason(
                    "probably compiled without " + flag,
                    "No function of its unit has sleds. Compile the file with `" + flag + "`. If it is compiled so,"
                            + " all its functions are under the instruction threshold or on a never list.",
                    holders);
        }
        if (function.size() >= SURELY_ABOVE_THRESHOLD) {
            return new Reason(
                    "probably excluded by an attribute or a list" + size,
                    "It is too large for the default instruction threshold. Look for `xray_never_instrument` on a"
                            + " declaration, an entry in `-fxray-attr-list`, or a raised threshold.",
                    holders);
        }
        return new Reason(
                "probably under the instruction threshold" + size,
                "By default a function gets sleds if it has 200 machine instructions or a loop. "
                        + (rust
                                ? "Build with `-Z instrument-xray=always`."
                                : "Mark it `xray_always_instrument`, or lower `-fxray-instruction-threshold`."
                                        + " (Or it is excluded: by an attribute in another file, or by a list.)"),
                holders);
    }

    private static long[] holders(List<Bare> functions) {
        LongIntHashMap seen = new LongIntHashMap();
        LongArrayList holders = new LongArrayList();
        for (Bare function : functions) {
            for (long address : function.holders()) {
                if (seen.getOrDefault(address, -1) == -1) {
                    seen.put(address, 0);
                    holders.add(address);
                }
            }
        }
        return holders.toArray();
    }
}

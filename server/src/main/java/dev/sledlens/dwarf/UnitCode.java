package dev.sledlens.dwarf;

import com.carrotsearch.hppc.IntArrayList;
import dev.sledlens.bytes.SortedKeys;
import dev.sledlens.model.SourceFile;
import dev.sledlens.model.SourceLine;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The functions of one unit, and what was inlined into them. Any thread may use it. */
public final class UnitCode {
    /** An inlined function, and the indexes of the functions that hold copies of it. */
    public record Inlined(Subprogram origin, int line, IntArrayList holders) {}

    private final UnitLayout layout;
    private final List<Subprogram> functions = new ArrayList<>();
    private final long[] functionOffsets;
    private final long[] calls;
    private final SortedKeys callsByCaller;
    private final long[] origins;
    private final int[] copies;

    /** The reader that has the unit's pages, for the first question that follows the scan. */
    private final AtomicReference<WeakReference<UnitReader>> scanReader;

    UnitCode(UnitLayout layout) {
        this.layout = layout;
        UnitReader unit = new UnitReader(layout);
        UnitScan scan = new UnitScan(unit);
        SubprogramReader reader = new SubprogramReader(unit);
        for (int i = 0; i < scan.functions.size(); i++) {
            functions.add(reader.compiled(scan.functions.get(i)));
        }
        functionOffsets = scan.functions.toArray();
        calls = scan.calls.toArray();
        long[] callers = new long[calls.length];
        for (int i = 0; i < callers.length; i++) {
            callers[i] = scan.callers.get(i);
        }
        callsByCaller = new SortedKeys(callers);
        origins = scan.origins.toArray();
        copies = scan.copies.toArray();
        scanReader = new AtomicReference<>(new WeakReference<>(unit));
    }

    /** The unit's compiled functions, including those that the linker dropped. */
    public List<Subprogram> functions() {
        return functions;
    }

    /** The heap that this object takes, roughly, in bytes. */
    public long memory() {
        return 200L * functions.size() + 20L * calls.length + 8L * origins.length + 4L * copies.length;
    }

    /** The functions of some files that were inlined somewhere in this unit. */
    public List<Inlined> inlinedFrom(Predicate<SourceFile> files) {
        SubprogramReader reader = new SubprogramReader(reader());
        List<Inlined> found = new ArrayList<>();
        @Nullable Inlined[] byOrigin = new Inlined[origins.length];
        for (int i = 0; i < origins.length; i++) {
            Subprogram origin = reader.originOf(origins[i]);
            SourceLine place = origin == null ? null : origin.place();
            if (origin != null && place != null && files.test(place.file())) {
                Inlined inlined = new Inlined(origin, place.line(), new IntArrayList());
                byOrigin[i] = inlined;
                found.add(inlined);
            }
        }
        for (int i = 0; i < copies.length; i += 2) {
            Inlined inlined = byOrigin[copies[i]];
            if (inlined != null) {
                inlined.holders().add(copies[i + 1]);
            }
        }
        return found;
    }

    /** The index of the function whose code holds an address, or -1. */
    public int functionHolding(long address) {
        for (int function = 0; function < functions.size(); function++) {
            if (functions.get(function).holds(address)) {
                return function;
            }
        }
        return -1;
    }

    /** The calls that a function's code makes, by its index among the {@link #functions}. */
    public List<CallSite> callSites(int function) {
        return new CallSiteReader(reader()).below(functionOffsets[function]);
    }

    public Locator locator() {
        return new Locator();
    }

    private UnitReader reader() {
        UnitReader warm = scanReader.getAndSet(new WeakReference<>(null)).get();
        return warm != null ? warm : new UnitReader(layout);
    }

    /** Finds the line of an address in its own function, and not in what was inlined there. For one thread. */
    public final class Locator {
        private final UnitReader unit = reader();
        private final DieAttributes entry = new DieAttributes();
        private final List<Call> functionCalls = new ArrayList<>();
        private int function = -1;

        private Locator() {}

        /**
         * In inlined code the line of the outermost call, and elsewhere the line table's {@code row}.
         *
         * @param holder -1 for a function without an entry
         */
        public @Nullable SourceLine placeAt(int holder, long address, @Nullable SourceLine row) {
            Call call = outermostCall(holder, address);
            return call == null ? row : call.place;
        }

        public boolean isInInlinedCode(int holder, long address) {
            return outermostCall(holder, address) != null;
        }

        /** The inlined calls that lead to an address, outermost first. */
        public List<InlinedCall> inlineStack(int holder, long address) {
            Call call = outermostCall(holder, address);
            return call == null ? List.of() : new InlineStackReader(unit).read(call.offset, address);
        }

        private @Nullable Call outermostCall(int holder, long address) {
            if (holder != function) {
                readCalls(holder);
            }
            for (Call call : functionCalls) {
                if (AddressRanges.contain(call.ranges, address)) {
                    return call;
                }
            }
            return null;
        }

        private void readCalls(int holder) {
            functionCalls.clear();
            function = holder;
            for (int rank = callsByCaller.ceiling(holder);
                    rank < callsByCaller.size() && callsByCaller.key(rank) == holder;
                    rank++) {
                long offset = calls[callsByCaller.position(rank)];
                unit.read(offset, entry);
                SourceLine place =
                        SourceLine.of(unit.file(entry, DieAttributes.CALL_FILE), entry.line(DieAttributes.CALL_LINE));
                functionCalls.add(new Call(offset, AddressRanges.of(entry, unit), place));
            }
        }
    }

    private static final class Call {
        final long offset;
        final long[] ranges;
        final @Nullable SourceLine place;

        Call(long offset, long[] ranges, @Nullable SourceLine place) {
            this.offset = offset;
            this.ranges = ranges;
            this.place = place;
        }
    }
}

package dev.sledlens.kernel;

import com.carrotsearch.hppc.LongObjectHashMap;
import dev.sledlens.attach.AttachCommands;
import dev.sledlens.attach.AttachTarget;
import dev.sledlens.binary.BinaryFile;
import dev.sledlens.binary.LoadedSections;
import dev.sledlens.binary.NamedSymbol;
import dev.sledlens.binary.Section;
import dev.sledlens.binary.SymbolReference;
import dev.sledlens.bytes.Cursor;
import dev.sledlens.bytes.SortedKeys;
import dev.sledlens.mechanism.Mechanism;
import dev.sledlens.mechanism.MechanismInput;
import dev.sledlens.mechanism.MechanismSites;
import dev.sledlens.model.ProbeSite;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds where a kernel fires its tracepoints. Each such place is a static branch, whose entry in the jump table has a
 * key inside the object {@code __tracepoint_NAME}.
 */
public final class Tracepoints implements Mechanism {
    private static final String PREFIX = KernelFiles.TRACEPOINT_PREFIX;
    private static final String JUMP_TABLE = "__jump_table";
    /** An entry is the branch, its target and its key, each relative to its own field. The key is a word. */
    private static final int KEY_OFFSET = 8;

    private static final int KEY_FLAGS = 3;

    @Override
    public boolean isPresent(BinaryFile file) {
        return KernelFiles.isKernelOrModule(file);
    }

    @Override
    public List<String> attachCommands(ProbeSite site, AttachTarget binary) {
        return switch (site.flavor()) {
            case TRACEPOINT -> AttachCommands.traceEvent(site.name());
            case RAW_TRACEPOINT -> AttachCommands.rawTracepoint(site.name());
            case DTRACE, SYSTEMTAP -> List.of();
        };
    }

    @Override
    public MechanismSites read(MechanismInput input) {
        List<KernelFiles.Range> tables = new ArrayList<>();
        for (Section section : input.binary().sections(JUMP_TABLE)) {
            tables.add(new KernelFiles.Range(section, 0, section.bytes().size()));
        }
        KernelFiles.Range merged = tables.isEmpty() ? KernelFiles.between(input, JUMP_TABLE) : null;
        if (merged != null) {
            tables.add(merged);
        }
        List<ProbeSite> sites = new ArrayList<>();
        if (!tables.isEmpty()) {
            Keys keys = new Keys(input);
            LoadedSections sections = new LoadedSections(input.binary());
            tables.forEach(table -> read(input.binary(), table, keys, sections, sites));
        }
        sites.sort((first, second) -> Long.compare(first.address(), second.address()));
        return MechanismSites.of(sites);
    }

    private static void read(
            BinaryFile file, KernelFiles.Range table, Keys keys, LoadedSections sections, List<ProbeSite> sites) {
        int entrySize = KEY_OFFSET + file.wordSize();
        Cursor cursor = new Cursor(table.section().bytes(), file.order(), 1 << 16).seek(table.offset());
        if (table.size() % entrySize != 0) {
            throw cursor.error("damaged: the jump table's size, " + table.size()
                    + " bytes, is not a multiple of an entry's " + entrySize);
        }
        for (long left = table.size() / entrySize; left > 0; left--) {
            long entry = table.section().address() + cursor.position();
            long branch = entry + cursor.s32();
            cursor.skip(Integer.BYTES);
            long key = entry + KEY_OFFSET + ((file.wordSize() == 8 ? cursor.u64() : cursor.s32()) & ~KEY_FLAGS);
            Tracepoint fired = keys.tracepoint(entry + KEY_OFFSET, key);
            if (fired == null) {
                continue;
            }
            if (!sections.isCode(branch)) {
                throw cursor.error("damaged: a site of the tracepoint " + fired.name() + " lies in no code");
            }
            sites.add(
                    new ProbeSite("", fired.name(), ProbeSite.Kind.PROBE, fired.flavor(), branch, null, List.of(), 0));
        }
    }

    private record Tracepoint(String name, ProbeSite.Flavor flavor) {}

    /** Tells the keys of tracepoints from other static keys. A module may fire one that it does not define. */
    private static final class Keys {
        private final LongObjectHashMap<String> relocated = new LongObjectHashMap<>();
        private final List<NamedSymbol> defined = new ArrayList<>();
        private final Set<String> definedNames = new HashSet<>();
        private final Map<String, Tracepoint> bySymbol = new HashMap<>();
        private final SortedKeys starts;

        Keys(MechanismInput input) {
            if (input.binary().kind() == BinaryFile.Kind.OBJECT) {
                for (SymbolReference reference : input.binary().symbolFinder().references(List.of(PREFIX))) {
                    relocated.put(reference.address(), reference.symbol());
                }
            }
            for (NamedSymbol symbol : KernelFiles.symbols(input)) {
                if (symbol.kind() == NamedSymbol.Kind.DATA
                        && definedNames.add(symbol.name())
                        && symbol.name().startsWith(PREFIX)) {
                    defined.add(symbol);
                }
            }
            starts = new SortedKeys(
                    defined.stream().mapToLong(NamedSymbol::address).toArray());
        }

        /** The tracepoint whose key the field at an address leads to, or null. */
        @Nullable
        Tracepoint tracepoint(long field, long key) {
            String symbol = relocated.get(field);
            int rank = starts.floor(key);
            if (symbol == null && rank >= 0) {
                NamedSymbol before = defined.get(starts.position(rank));
                symbol = key - before.address() < before.size() ? before.name() : null;
            }
            return symbol == null ? null : bySymbol.computeIfAbsent(symbol, this::describe);
        }

        /** Of one that another file defines nothing is known, but nearly all are events. */
        private Tracepoint describe(String symbol) {
            String name = symbol.substring(PREFIX.length());
            boolean raw = definedNames.contains(symbol) && !definedNames.contains(KernelFiles.EVENT_PREFIX + name);
            return new Tracepoint(name, raw ? ProbeSite.Flavor.RAW_TRACEPOINT : ProbeSite.Flavor.TRACEPOINT);
        }
    }
}

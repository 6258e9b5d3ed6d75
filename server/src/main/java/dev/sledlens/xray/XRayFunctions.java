package dev.sledlens.xray;

import com.carrotsearch.hppc.IntArrayList;
import dev.sledlens.binary.BinaryFile;
import dev.sledlens.bytes.Lazy;
import dev.sledlens.mechanism.InstrumentedFunctions;
import dev.sledlens.model.Site;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The functions of a sled table. Where the linker folded identical functions, their sleds repeat in link order. */
public final class XRayFunctions implements InstrumentedFunctions {
    public static final String NAME = "xray";

    private final SledTable table;
    private final @Nullable SledMap map;
    private final @Nullable BinaryFile file;
    private final Lazy<Optional<FunctionIndex>> index = new Lazy<>();
    private final Lazy<Boolean> neverPatched = new Lazy<>();

    XRayFunctions(SledTable table, @Nullable SledMap map, @Nullable BinaryFile file) {
        this.table = table;
        this.map = map;
        this.file = file;
    }

    /** For a map without its binary. */
    public static XRayFunctions of(SledMap map) {
        return new XRayFunctions(map.table(), map, null);
    }

    public SledTable sleds() {
        return table;
    }

    @Override
    public String mechanism() {
        return NAME;
    }

    @Override
    public boolean hasIds() {
        return true;
    }

    @Override
    public int functionCount() {
        return table.functionCount();
    }

    @Override
    public int siteCount() {
        return table.sledCount();
    }

    @Override
    public long functionAddress(int function) {
        return table.functionAddress(function);
    }

    @Override
    public int[] functionsAt(long address) {
        return table.functionsAt(address);
    }

    @Override
    public int functionBefore(long address) {
        return table.functionBefore(address);
    }

    @Override
    public List<Site> sites(int function) {
        int first = table.firstSled(function);
        List<Site> sites = new ArrayList<>(2);
        for (int sled = first; sled < table.endSled(function) && (sled == first || !repeats(first, sled)); sled++) {
            sites.add(new Site(table.kind(sled), table.address(sled)));
        }
        return sites;
    }

    @Override
    public int[] copiesAt(long address) {
        IntArrayList copies = new IntArrayList();
        for (int function : table.functionsAt(address)) {
            int first = table.firstSled(function);
            for (int sled = first; sled < table.endSled(function); sled++) {
                if (repeats(first, sled)) {
                    copies.add(function);
                }
            }
        }
        return copies.toArray();
    }

    private boolean repeats(int first, int sled) {
        return table.address(sled) == table.address(first) && table.kind(sled) == table.kind(first);
    }

    @Override
    public boolean isAlwaysInstrumented(int function) {
        return table.alwaysInstrument(table.firstSled(function));
    }

    @Override
    public int id(int function) {
        return table.id(function);
    }

    @Override
    public int functionWithId(int id) {
        return table.functionWithId(id);
    }

    /** Those of the function index, which {@code __xray_patch_function} uses. */
    @Override
    public int[] patchIds(int function) {
        return index.get(() -> Optional.ofNullable(file == null ? null : FunctionIndex.read(file, table)))
                .map(found -> found.indexIds(function))
                .orElse(new int[0]);
    }

    @Override
    public @Nullable String nameInMap(int function) {
        return map == null ? null : map.name(function);
    }

    /** A library tells the runtime of its sleds only if it was built with -fxray-shared. */
    @Override
    public boolean isNeverPatched() {
        BinaryFile library = file;
        return library != null
                && library.kind() == BinaryFile.Kind.LIBRARY
                && library.format() == BinaryFile.Format.ELF
                && table.functionCount() > 0
                && neverPatched.get(
                        () -> !library.mentionsSymbol("__xray_register_dso") && !library.mentionsSymbol("__xray_init"));
    }
}

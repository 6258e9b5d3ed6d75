package dev.sledlens.functions;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sledlens.binary.SymbolTable;
import dev.sledlens.demangle.Demangler;
import dev.sledlens.mechanism.InstrumentedFunctions;
import dev.sledlens.model.FunctionName;
import dev.sledlens.model.LinkageNames;
import dev.sledlens.model.Site;
import dev.sledlens.program.DebugInfo;
import dev.sledlens.program.LinkedUnit;
import dev.sledlens.program.OpenBinary;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The IDs and names of all functions, packed in memory. It serves the search by name, and outlives the file for the
 * comparison with the next build.
 */
public final class FunctionNameIndex {
    private static final int PAGE_SIZE = 1 << 20;

    /** Null for names that were written down. */
    private final @Nullable InstrumentedFunctions table;

    /** Whether the names are linkage names. Those of a map are demangled. */
    private final boolean mangled;

    private final List<byte[]> pages = new ArrayList<>();
    private final int[] pageOf;
    private final int[] starts;
    private final int[] lengths;
    private final @Nullable String[] files;
    /** The paths of the units, by their last names. */
    private final Map<String, List<String>> units;

    private FunctionNameIndex(
            @Nullable InstrumentedFunctions table,
            boolean mangled,
            IntFunction<byte[]> names,
            @Nullable String[] files,
            Map<String, List<String>> units) {
        this.units = units;
        this.table = table;
        this.mangled = mangled;
        this.files = files;
        pageOf = new int[files.length];
        starts = new int[pageOf.length];
        lengths = new int[pageOf.length];
        byte[] page = new byte[0];
        int used = 0;
        for (int function = 0; function < pageOf.length; function++) {
            byte[] name = names.apply(function);
            if (pages.isEmpty() || name.length > page.length - used) {
                page = new byte[Math.max(Math.min(PAGE_SIZE, 256 * Math.min(pageOf.length, PAGE_SIZE)), name.length)];
                pages.add(page);
                used = 0;
            }
            System.arraycopy(name, 0, page, used, name.length);
            pageOf[function] = pages.size() - 1;
            starts[function] = used;
            lengths[function] = name.length;
            used += name.length;
        }
    }

    /** With the names that a map gives. */
    public static FunctionNameIndex ofMap(InstrumentedFunctions map) {
        boolean mangled = false;
        for (int function = 0; function < map.functionCount() && !mangled; function++) {
            mangled = LinkageNames.isMangled(String.valueOf(map.nameInMap(function)));
        }
        return new FunctionNameIndex(
                map, mangled, function -> fromMap(map.nameInMap(function)), new String[map.functionCount()], Map.of());
    }

    /** Of functions that were written down, and have no IDs here. A function's file is null unless it is static. */
    public static FunctionNameIndex ofNames(
            int count, IntFunction<String> symbols, IntFunction<@Nullable String> files) {
        @Nullable String[] privateTo = new String[count];
        Arrays.setAll(privateTo, files);
        Map<String, List<String>> units = Arrays.stream(privateTo)
                .filter(Objects::nonNull)
                .distinct()
                .collect(Collectors.groupingBy(FunctionNameIndex::lastName));
        return new FunctionNameIndex(
                null, true, function -> symbols.apply(function).getBytes(UTF_8), privateTo, units);
    }

    static FunctionNameIndex of(InstrumentedFunctions table, SymbolNames names, OpenBinary binary, DebugInfo debug) {
        SymbolTable symbols = binary.symbols();
        @Nullable String[] files = new String[table.functionCount()];
        for (int function = 0; function < files.length; function++) {
            long address = table.functionAddress(function);
            int symbol = symbols.containing(address);
            if (symbol >= 0 && symbols.isLocal(symbol)) {
                files[function] = privateTo(binary, debug, symbol, address);
            }
        }
        Map<String, List<String>> units = new HashMap<>();
        for (LinkedUnit unit : debug.units()) {
            String path = unit.dwarf.mainFile().path();
            units.computeIfAbsent(lastName(path), name -> new ArrayList<>(1)).add(path);
        }

        return new FunctionNameIndex(
                table,
                true,
                function -> {
                    byte[] symbol = names.of(function);
                    return symbol.length > 0 ? symbol : fromMap(table.nameInMap(function));
                },
                files,
                units);
    }

    /** The unit's path tells a/util.cpp from b/util.cpp, which the symbol table cannot. */
    private static @Nullable String privateTo(OpenBinary binary, DebugInfo debug, int symbol, long address) {
        List<LinkedUnit> units = debug.unitsAt(address);
        return units.isEmpty()
                ? binary.orElseUnchecked(
                                () -> Optional.ofNullable(binary.symbols().file(symbol)), Optional.<String>empty())
                        .orElse(null)
                : units.get(0).dwarf.mainFile().path();
    }

    private static String lastName(String path) {
        return path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
    }

    /** For a function without a symbol, llvm-xray writes its address as "@(401130)". */
    private static byte[] fromMap(@Nullable String name) {
        return name == null || name.startsWith("@(") ? new byte[0] : name.getBytes(UTF_8);
    }

    /** The same with names as a map has them. */
    public FunctionNameIndex demangled() {
        Demangler demangler = new Demangler();
        return mangled
                ? new FunctionNameIndex(table, false, function -> demangler.llvmName(name(function)), files, units)
                : this;
    }

    public int size() {
        return lengths.length;
    }

    public boolean hasNames() {
        return size() == 0 || Arrays.stream(lengths).anyMatch(length -> length > 0);
    }

    public byte[] name(int function) {
        return Arrays.copyOfRange(page(function), starts[function], starts[function] + lengths[function]);
    }

    public FunctionName functionName(int function) {
        String name = new String(name(function), UTF_8);
        return mangled ? FunctionName.of(name) : new FunctionName(name.isEmpty() ? null : name, null);
    }

    /** The source file of the unit that a static function is private to. */
    @Nullable
    public String file(int function) {
        return files[function];
    }

    public List<String> unitsNamedLike(@Nullable String path) {
        return path == null ? List.of() : units.getOrDefault(lastName(path), List.of());
    }

    byte[] page(int function) {
        return pages.get(pageOf[function]);
    }

    int start(int function) {
        return starts[function];
    }

    int length(int function) {
        return lengths[function];
    }

    /** A hash of where a function's sites lie in its code, which a new name leaves as it is; 0 if unknown. */
    public long layout(int function) {
        if (table == null) {
            return 0;
        }
        long hash = 0;
        for (Site site : table.sites(function)) {
            hash = hash * 1_000_003 + (site.address() - table.functionAddress(function)) + 1;
        }
        return hash;
    }

    public boolean isMangled() {
        return mangled;
    }

    /** The ID that traces report. */
    public int id(int function) {
        return table == null ? InstrumentedFunctions.NO_ID : table.tracedId(function);
    }

    public String mechanism() {
        return table == null ? "" : table.mechanism();
    }

    public boolean hasIds() {
        return table != null && table.hasIds();
    }

    /** For a build without sites of this one's mechanism. */
    public FunctionNameIndex withoutFunctions() {
        return new FunctionNameIndex(table, mangled, function -> new byte[0], new String[0], Map.of());
    }
}

package dev.sledlens.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sledlens.binary.SymbolTable;
import dev.sledlens.demangle.Demangler;
import dev.sledlens.xray.SledMap;
import dev.sledlens.xray.SledTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * The IDs and names of all functions, packed in memory. It serves the search by name, and outlives the file for the
 * comparison with the next build.
 */
public final class Roster {
    private static final int PAGE_SIZE = 1 << 18;

    final SledTable table;

    /** Whether the names are linkage names. Those of a map are demangled. */
    final boolean mangled;

    private final List<byte[]> pages = new ArrayList<>();
    private final int[] pageOf;
    private final int[] starts;
    private final int[] lengths;
    private final @Nullable String[] files;
    /** The paths of the units, by their last names. */
    private final Map<String, List<String>> units;

    private Roster(
            SledTable table,
            boolean mangled,
            IntFunction<byte[]> names,
            @Nullable String[] files,
            Map<String, List<String>> units) {
        this.units = units;
        this.table = table;
        this.mangled = mangled;
        this.files = files;
        pageOf = new int[table.functionCount()];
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

    public static Roster of(SledMap map) {
        boolean mangled = false;
        for (int function = 0; function < map.table().functionCount() && !mangled; function++) {
            String name = String.valueOf(map.name(function));
            mangled = name.startsWith("_Z") || name.startsWith("_R");
        }
        return new Roster(
                map.table(),
                mangled,
                function -> fromMap(map.name(function)),
                new String[map.table().functionCount()],
                Map.of());
    }

    static Roster of(Program program) {
        SledTable table = program.table();
        SymbolTable symbols = program.image.symbols();
        @Nullable String[] files = new String[table.functionCount()];
        for (int function = 0; function < files.length; function++) {
            long address = table.functionAddress(function);
            int symbol = symbols.containing(address);
            if (symbol >= 0 && symbols.isLocal(symbol)) {
                files[function] = privateTo(program, symbol, address);
            }
        }
        Map<String, List<String>> units = new HashMap<>();
        for (LinkedUnit unit : program.debug().units) {
            String path = unit.dwarf.mainFile().path();
            units.computeIfAbsent(lastName(path), name -> new ArrayList<>(1)).add(path);
        }
        FunctionNames names = new FunctionNames(program);
        return new Roster(
                table,
                true,
                function -> {
                    byte[] symbol = names.of(function);
                    return symbol.length > 0 ? symbol : fromMap(program.nameInMap(function));
                },
                files,
                units);
    }

    /** The unit's path tells a/util.cpp from b/util.cpp, which the symbol table cannot. */
    private static @Nullable String privateTo(Program program, int symbol, long address) {
        List<LinkedUnit> units = program.debug().unitsAt(address);
        return units.isEmpty()
                ? program.image
                        .orElseUnchecked(
                                () -> Optional.ofNullable(
                                        program.image.symbols().file(symbol)),
                                Optional.<String>empty())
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
    Roster demangled() {
        Demangler demangler = new Demangler();
        return mangled ? new Roster(table, false, function -> demangler.llvmName(name(function)), files, units) : this;
    }

    public int size() {
        return lengths.length;
    }

    public boolean hasNames() {
        return size() == 0 || Arrays.stream(lengths).anyMatch(length -> length > 0);
    }

    byte[] name(int function) {
        return Arrays.copyOfRange(page(function), starts[function], starts[function] + lengths[function]);
    }

    FunctionName functionName(int function) {
        String name = new String(name(function), UTF_8);
        return mangled ? FunctionName.of(name, null) : new FunctionName(name.isEmpty() ? null : name, null);
    }

    /** The source file of the unit that a static function is private to. */
    @Nullable
    String file(int function) {
        return files[function];
    }

    List<String> unitsNamedLike(@Nullable String path) {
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
}

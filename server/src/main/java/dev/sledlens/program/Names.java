package dev.sledlens.program;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sledlens.binary.SymbolTable;
import dev.sledlens.model.ProbeSite;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** What a program's functions are called. Each answer is checked against a change of the files. */
public final class Names {
    private final Program program;

    Names(Program program) {
        this.program = program;
    }

    /** For a pass over many functions, which ends with {@link Program#verifyUnchanged}. */
    public FunctionNames reader() {
        return new FunctionNames(program);
    }

    public @Nullable String inMap(int function) {
        return program.nameInMap(function);
    }

    public FunctionName of(int function) {
        Roster roster = program.rosterIfRead();
        if (roster != null && inMap(function) == null) {
            return roster.functionName(function);
        }
        return FunctionName.of(text(program.image.checked(() -> reader().of(function))), inMap(function));
    }

    public FunctionName of(Instance instance) {
        FunctionName usual = of(instance.function());
        String own = program.image.checked(() -> reader().alias(instance.definition));
        FunctionName alias = FunctionName.of(own, null);
        // The variants of a constructor are aliases too, but of one name.
        return own.isEmpty() || alias.orUnnamed().equals(usual.orUnnamed()) ? usual : alias;
    }

    public FunctionName of(Bare function) {
        Definition emitted = function.emitted;
        String symbol = program.image.checked(() -> reader().of(function.entry));
        // GCC records no linkage name for a static function, and -gline-tables-only none at all.
        return emitted != null && !symbol.startsWith("_") ? at(emitted.address()) : FunctionName.of(symbol, null);
    }

    /** Its linkage names: a constructor or destructor has two, of which the symbol table does not tell the real one. */
    public List<String> symbolsOf(Instance instance) {
        return withVariants(of(instance), instance.definition);
    }

    public List<String> symbolsOf(Bare function) {
        return withVariants(of(function), function.emitted);
    }

    private List<String> withVariants(FunctionName name, @Nullable Definition code) {
        String own = name.symbol();
        if (own == null) {
            return List.of();
        }
        Set<String> found = new TreeSet<>(List.of(own));
        SymbolTable symbols = program.image.symbols();
        for (int alias : code == null ? new int[0] : symbols.startingAt(code.address())) {
            String symbol = program.image.orElse(() -> symbols.names().text(alias), "");
            if (Sighting.identity(symbol) == Sighting.identity(own)) {
                found.add(symbol);
            }
        }
        return List.copyOf(found);
    }

    public FunctionName of(ProbeSite site) {
        String recorded = site.function();
        return recorded != null ? FunctionName.of(recorded, null) : at(site.address());
    }

    public FunctionName at(long address) {
        return FunctionName.of(text(program.image.checked(() -> reader().at(address))), null);
    }

    /** The distinct names of all functions that the linker folded into the code of this one, its own among them. */
    public List<String> sharingCode(int function) {
        SymbolTable symbols = program.image.symbols();
        int[] aliases = symbols.startingAt(program.table().functionAddress(function));
        List<String> names = new ArrayList<>();
        for (int i = 0; i < aliases.length && aliases.length > 1; i++) {
            int alias = aliases[i];
            String symbol = program.image.orElse(() -> symbols.names().text(alias), "");
            String name = FunctionName.of(symbol, null).orUnnamed();
            if (!names.contains(name)) {
                names.add(name);
            }
        }
        return names;
    }

    private static String text(byte[] symbol) {
        return new String(symbol, UTF_8);
    }
}

package dev.sledlens.mechanism;

import dev.sledlens.attach.AttachTarget;
import dev.sledlens.model.Site;
import dev.sledlens.model.TracedSymbol;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A mechanism's table of the functions that have sites. A function is an index from 0, so that a binary needs no object
 * for each. The default methods are right for a mechanism without IDs. Any thread may use it.
 */
public interface InstrumentedFunctions {
    /** No function has this ID. */
    int NO_ID = 0;

    /** The mechanism's name in JSON, by which the overlay also finds its wording. */
    String mechanism();

    int functionCount();

    int siteCount();

    long functionAddress(int function);

    /** The functions at an address, in table order: more than one after identical code folding. */
    int[] functionsAt(long address);

    /** The last function that starts at or before an address, or -1. */
    int functionBefore(long address);

    /** Each once, and at least one. */
    List<Site> sites(int function);

    /** Sites that no symbol holds: in a stripped binary, or in a weak function that another overrides. */
    default List<Site> sitesInNoFunction() {
        return List.of();
    }

    /** What the compiler calls these sites, if not {@link #mechanism}: a kernel's ftrace uses those of others. */
    default String compilerMechanism() {
        return mechanism();
    }

    /** Whether tracers name functions by number. Otherwise they name them by symbol. */
    default boolean hasIds() {
        return false;
    }

    /** Whether an inlined copy of a function keeps its sites, which then lie among those of its holder. */
    default boolean instrumentsInlinedCode() {
        return false;
    }

    /** Null unless the function's site is a patchable entry whose NOPs can be counted. It reads the file. */
    default TracedSymbol.@Nullable Nops nops(int function) {
        return null;
    }

    /** The shell commands that trace some symbols with sites, one for each tool. */
    default List<String> attachCommands(List<TracedSymbol> symbols, AttachTarget binary) {
        return List.of();
    }

    /** As {@link #functionsAt}, but each once for each time that its sites stand in the table. */
    default int[] copiesAt(long address) {
        return functionsAt(address);
    }

    /** Whether the source or a list demanded the function's sites. */
    default boolean isAlwaysInstrumented(int function) {
        return false;
    }

    /** The ID that the table gives a function. */
    default int id(int function) {
        return NO_ID;
    }

    /** The function with an ID, or -1. */
    default int functionWithId(int id) {
        return -1;
    }

    /** The IDs by which the runtime patches this one function, where it numbers those otherwise. It may read the file. */
    default int[] patchIds(int function) {
        return new int[0];
    }

    /** The name that a map gives a function. */
    default @Nullable String nameInMap(int function) {
        return null;
    }

    /** Whether the binary was linked so that no tracer can reach its sites. It may read the file. */
    default boolean isNeverPatched() {
        return false;
    }

    /** The function that the code at an address is traced as, or -1. Of folded functions, the last is patched last. */
    default int tracedAt(long address) {
        int[] functions = functionsAt(address);
        return functions.length == 0 ? -1 : functions[functions.length - 1];
    }

    /** The ID that a function's sites report. It differs from {@link #id} for folded code that the table has again. */
    default int tracedId(int function) {
        return id(functionBefore(functionAddress(function)));
    }

    /** The function whose start and sites enclose an address, or -1: for code that has no symbol to give its size. */
    default int functionAround(long address) {
        int function = functionBefore(address);
        return function >= 0 && address <= lastSiteAddress(function) ? function : -1;
    }

    default long lastSiteAddress(int function) {
        List<Site> sites = sites(function);
        return sites.get(sites.size() - 1).address();
    }
}

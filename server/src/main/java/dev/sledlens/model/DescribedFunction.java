package dev.sledlens.model;

import java.util.List;

/**
 * A function with its name and the lines of its sites. Those take the symbol table and the line table, which a lens
 * does not wait for.
 */
public record DescribedFunction(
        CompiledFunction<Instrumentation.Present> function, FunctionName name, List<SiteLine> sites) {}

package dev.sledlens.view;

import dev.sledlens.model.FunctionName;
import java.util.List;

/**
 * A probe with what it takes to trace it.
 *
 * @param functions for each of its sites, the function that holds it
 */
public record ProbeDetail(PlacedProbe placed, List<FunctionName> functions, List<String> attachCommands) {}

package dev.sledlens.view;

import dev.sledlens.model.TracedSymbol;
import java.util.List;

/**
 * How to trace a line's functions by symbol.
 *
 * @param symbols those of their own code that have sites; if there are none, those of the holders
 * @param holders the first of the functions that hold an inlined copy
 * @param commands for the first {@link #MAX_COMMAND_SYMBOLS} symbols, one for each tool
 */
public record AttachDetail(List<TracedSymbol> symbols, List<AbsenceDetail.Holder> holders, List<String> commands) {
    public static final int MAX_COMMAND_SYMBOLS = 32;
}

package dev.sledlens.dwarf;

import dev.sledlens.model.SourceLine;
import org.jspecify.annotations.Nullable;

/**
 * One copy of an inlined function, DW_TAG_inlined_subroutine.
 *
 * @param callee null if its entry is in a file that is missing
 */
public record InlinedCall(@Nullable Subprogram callee, @Nullable SourceLine calledAt) {}

package dev.sledlens.dwarf;

import org.jspecify.annotations.Nullable;

/**
 * A call instruction that DW_TAG_call_site describes. Compilers write these for optimized code.
 *
 * @param address of a byte of the instruction
 * @param callee null for a call through a pointer
 */
public record CallSite(long address, @Nullable Subprogram callee, boolean isTailCall) {}

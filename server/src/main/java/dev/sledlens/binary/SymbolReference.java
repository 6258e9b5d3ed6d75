package dev.sledlens.binary;

/** A relocation that fills the bytes at an address from a symbol: in code, in data, or in a slot of the GOT. */
public record SymbolReference(long address, String symbol) {}

package dev.sledlens.fuzz;

final class RustTarget extends SymbolFuzzing {
    RustTarget() {
        super("rust-v0", "rust-legacy");
    }
}

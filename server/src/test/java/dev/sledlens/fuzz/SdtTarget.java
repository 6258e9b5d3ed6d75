package dev.sledlens.fuzz;

final class SdtTarget extends ProbeFuzzing {
    SdtTarget() {
        super("store-gcc", "store-clang", "store-aarch64", "store-powerpc", "cache.o");
    }
}

package dev.sledlens.fuzz;

final class DofTarget extends ProbeFuzzing {
    DofTarget() {
        super("shop-macos-x86_64", "shop-illumos", "shop-freebsd-powerpc", "shop-freebsd", "shop-freebsd-i386");
    }
}

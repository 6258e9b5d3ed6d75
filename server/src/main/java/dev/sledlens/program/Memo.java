package dev.sledlens.program;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that is computed when first asked for, and again after a failure or a cancellation. */
final class Memo<T> {
    private volatile @Nullable T value;

    T get(Supplier<T> compute) {
        T known = value;
        return known != null ? known : computeOnce(compute);
    }

    @Nullable
    T peek() {
        return value;
    }

    private synchronized T computeOnce(Supplier<T> compute) {
        T known = value;
        if (known == null) {
            known = compute.get();
            value = known;
        }
        return known;
    }
}

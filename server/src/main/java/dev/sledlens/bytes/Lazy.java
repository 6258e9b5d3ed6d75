package dev.sledlens.bytes;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that is computed when first asked for, and again after a failure or a cancellation. */
public final class Lazy<T> {
    private volatile @Nullable T value;

    public T get(Supplier<T> compute) {
        T known = value;
        return known != null ? known : computeOnce(compute);
    }

    @Nullable
    public T peek() {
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

package dev.sledlens.binary;

import dev.sledlens.bytes.BadInputException;
import org.jspecify.annotations.Nullable;

/** A value that is read once, on first use. So is a refusal. Subclassed, since lambdas are slow on a cold JVM. */
abstract class Lazy<T> {
    private @Nullable T value;
    private @Nullable BadInputException refusal;

    abstract T read();

    final synchronized T get() {
        if (refusal != null) {
            throw refusal;
        }
        if (value == null) {
            try {
                value = read();
            } catch (BadInputException failure) {
                refusal = failure;
                throw failure;
            }
        }
        return value;
    }
}

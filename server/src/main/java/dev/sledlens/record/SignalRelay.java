package dev.sledlens.record;

import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/**
 * Keeps this process alive through Ctrl-C, and sees to it that the program gets each signal once.
 *
 * <p>A terminal signals the whole process group, and {@code kill} may signal us alone. Java does not tell the two apart,
 * so an idle {@code cat} in the group does: if it dies too, the program has had the signal already.
 */
final class SignalRelay implements AutoCloseable {
    private static final List<String> SIGNALS = List.of("INT", "TERM", "HUP");
    private static final long WITNESS_MILLIS = 250;

    private final Map<String, Object> earlierHandlers = new HashMap<>();
    private @Nullable Process witness;
    private @Nullable Process program;

    SignalRelay() {
        witness = startHelper("cat");
        try {
            for (String signal : SIGNALS) {
                earlierHandlers.put(signal, install(signal, handler(() -> relay(signal))));
            }
        } catch (ReflectiveOperationException reserved) {
            // With -Xrs a signal ends us too. The program still gets the terminal's, and its log stays.
        }
    }

    /** A signal that arrives meanwhile waits until there is a program to get it. */
    synchronized Process start(ProcessBuilder builder) throws IOException {
        program = builder.start();
        return program;
    }

    private synchronized void relay(String signal) {
        try {
            if (witness != null && witness.waitFor(WITNESS_MILLIS, TimeUnit.MILLISECONDS)) {
                witness = program != null && program.isAlive() ? startHelper("cat") : null;
            } else if (program != null && program.isAlive()) {
                // Java itself can send only SIGTERM and SIGKILL.
                startHelper("/bin/sh", "-c", "kill -s " + signal + " " + program.pid());
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    @Override
    public synchronized void close() {
        try {
            for (Map.Entry<String, Object> earlier : earlierHandlers.entrySet()) {
                install(earlier.getKey(), earlier.getValue());
            }
        } catch (ReflectiveOperationException failure) {
            throw new LinkageError("a signal handler cannot be put back", failure);
        }
        if (witness != null) {
            witness.destroy();
        }
    }

    private static @Nullable Process startHelper(String... command) {
        try {
            return new ProcessBuilder(command).start();
        } catch (IOException missing) {
            return null;
        }
    }

    // sun.misc.Signal is the JDK's only way to handle a signal. javac's warning on naming it cannot be turned off.

    private static Object handler(Runnable action) throws ClassNotFoundException {
        Class<?>[] types = {Class.forName("sun.misc.SignalHandler")};
        return Proxy.newProxyInstance(SignalRelay.class.getClassLoader(), types, (proxy, method, arguments) -> {
            if (method.getDeclaringClass() == Object.class) {
                return method.invoke(action, arguments);
            }
            action.run();
            return null;
        });
    }

    /** Returns the handler that it replaces. */
    private static Object install(String name, Object handler) throws ReflectiveOperationException {
        Class<?> signal = Class.forName("sun.misc.Signal");
        Method handle = signal.getMethod("handle", signal, Class.forName("sun.misc.SignalHandler"));
        return handle.invoke(null, signal.getConstructor(String.class).newInstance(name), handler);
    }
}

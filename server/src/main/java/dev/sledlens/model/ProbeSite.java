package dev.sledlens.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One instruction at which a static probe fires, or at which the program asks whether it is enabled.
 *
 * @param address the link-time address of the instruction
 * @param function the linkage name that DOF stores; SystemTap stores none
 * @param arguments C types for DTrace, assembler operands such as {@code -4@%edi} for SystemTap
 * @param semaphore the address of the counter that a tracer raises while it listens, or 0
 */
public record ProbeSite(
        String provider,
        String name,
        Kind kind,
        Flavor flavor,
        long address,
        @Nullable String function,
        List<String> arguments,
        long semaphore) {
    public ProbeSite {
        arguments = List.copyOf(arguments);
    }

    public boolean isTracepoint() {
        return flavor == Flavor.TRACEPOINT || flavor == Flavor.RAW_TRACEPOINT;
    }

    /** As a tracer is told it, such as "python:gc__start". */
    public String fullName() {
        return isTracepoint() ? name : provider + ":" + name;
    }

    public ProbeSite withKind(Kind other) {
        return new ProbeSite(provider, name, other, flavor, address, function, arguments, semaphore);
    }

    /** What happens at a site. */
    public enum Kind {
        PROBE("probe"),
        IS_ENABLED("is-enabled");

        private final String jsonName;

        Kind(String jsonName) {
            this.jsonName = jsonName;
        }

        public String jsonName() {
            return jsonName;
        }
    }

    /** The tracer whose format records a site. */
    public enum Flavor {
        DTRACE("dtrace"),
        SYSTEMTAP("systemtap"),
        /** A kernel's tracepoint that is also a trace event. It has no provider. */
        TRACEPOINT("tracepoint"),
        /** One that is no trace event, so that only BPF programs and modules can attach to it. */
        RAW_TRACEPOINT("tracepoint");

        private final String mechanism;

        Flavor(String mechanism) {
            this.mechanism = mechanism;
        }

        /** The mechanism's name in JSON. */
        public String mechanism() {
            return mechanism;
        }
    }
}

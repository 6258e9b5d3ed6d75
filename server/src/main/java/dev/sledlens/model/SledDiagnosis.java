package dev.sledlens.model;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Why the compiler gave no sleds to code that is in the binary.
 *
 * @param exclusions if {@code proved}, all that apply; else those that may, likeliest first. Never empty.
 * @param code null for an architecture whose instructions are not decoded
 * @param flags null if the unit's flags are unknown
 * @param threshold the one in the flags, or else the default
 * @param listEntry for {@link Exclusion#NEVER_LIST}, such as "never.txt:3"; else empty
 * @param unusableDatabase the one for want of which the flags are unknown, if any
 * @param includer for a function in a header, the name of the file that this copy was compiled in; else empty
 */
public record SledDiagnosis(
        List<Exclusion> exclusions,
        boolean proved,
        @Nullable CodeShape code,
        @Nullable FlagSource flags,
        int threshold,
        String listEntry,
        @Nullable UnusableDatabase unusableDatabase,
        String includer) {
    /** An instruction comes to far fewer bytes on every target, which decides where the code is not decoded. */
    private static final int MAX_BYTES_PER_INSTRUCTION = 12;

    /** A rule by which the compiler leaves a function out. */
    public enum Exclusion {
        ASSEMBLY,
        /** Of an inline function, the linker kept the copy from a file without debug information. */
        FOREIGN_COPY,
        NO_FLAG,
        /** -fxray-instrumentation-bundle asks for neither entries nor exits. */
        BUNDLE,
        NEVER_LIST,
        FUNCTION_GROUP,
        /** Neither can be seen, for want of the flags or of the declaration. */
        ATTRIBUTE_OR_LIST,
        THRESHOLD,
        /** It is under the threshold, and its loop does not count. */
        IGNORED_LOOP
    }

    /** For a cause that needs neither the code nor the flags. */
    public static SledDiagnosis evident(Exclusion exclusion) {
        return new SledDiagnosis(List.of(exclusion), true, null, null, 0, "", null, "");
    }

    /** Whether code of so many bytes may be under a threshold. */
    public static boolean isUnder(int threshold, @Nullable CodeShape code, long bytes) {
        return code != null ? code.instructions() < threshold : bytes < (long) threshold * MAX_BYTES_PER_INSTRUCTION;
    }
}

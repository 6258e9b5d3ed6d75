package dev.sledlens.attribution;

import dev.sledlens.builds.LoadedBinary;
import dev.sledlens.model.Doubt;
import dev.sledlens.model.FunctionIdentity;
import dev.sledlens.model.FunctionName;
import dev.sledlens.model.SourceLine;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The function that an ID of a profile stands for.
 *
 * @param recordedAt where a manifest or a saved profile says that it was
 * @param binary null if no loaded binary has it, as when it was removed since or its library is not loaded
 * @param index its position in that binary's table, or -1
 */
public record TracedFunction(
        int id,
        FunctionName name,
        FunctionIdentity identity,
        @Nullable SourceLine recordedAt,
        @Nullable LoadedBinary binary,
        int index,
        List<Doubt> doubts) {

    /** Its name, or its ID if nothing knows the name. */
    public String label() {
        return name.demangled() != null ? name.demangled() : "#" + Integer.toUnsignedString(id);
    }
}

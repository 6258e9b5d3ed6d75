package dev.sledlens.view;

import dev.sledlens.model.FunctionName;
import dev.sledlens.model.Instrumentation.Absent;
import dev.sledlens.model.Instrumentation.Present;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A function without sites, with its name and the first few of the functions that it was inlined into. */
public record AbsenceDetail(FunctionName name, Absent absent, List<Holder> holders) {
    /** {@code traced} is null if the holder has no sites either. */
    public record Holder(FunctionName name, @Nullable Present traced, @Nullable Location location) {}
}

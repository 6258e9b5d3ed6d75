package dev.sledlens.view;

import dev.sledlens.model.FunctionName;
import dev.sledlens.model.Instrumentation;
import dev.sledlens.source.Attributes;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What became of the functions that must be instrumented. */
public record CheckView(List<Checked> functions, List<Unmatched> unmatched) {
    /**
     * A function that a pattern names.
     *
     * @param file the local one, or else the path that the build recorded; null without debug information
     * @param line from 1
     * @param instrumentation null if it has no sites, and no debug information to say why
     * @param declared its XRay attribute, if the text that was compiled is here
     */
    public record Checked(
            String pattern,
            FunctionName name,
            @Nullable String file,
            int line,
            @Nullable Instrumentation instrumentation,
            Attributes.@Nullable Mode declared) {
        public boolean passes() {
            return instrumentation instanceof Instrumentation.Present;
        }
    }

    /** A pattern that names no function, and the names that come nearest. */
    public record Unmatched(String pattern, List<String> nearest) {}

    public long failures() {
        return unmatched.size()
                + functions.stream().filter(each -> !each.passes()).count();
    }
}

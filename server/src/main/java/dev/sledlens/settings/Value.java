package dev.sledlens.settings;

import java.util.List;

/** A setting as written, in the file or in the client. Scalars stay text, so a binary can be named on or 007. */
sealed interface Value {
    Span span();

    /** Where a value starts, and where it or its first line ends. */
    record Span(int line, int column, int endColumn) {
        static final Span CLIENT = new Span(-1, 0, 0);

        SettingsProblem problem(String where, String message) {
            return new SettingsProblem(where, line, column, endColumn, message);
        }
    }

    /** {@code isNull} holds for nothing, "null" and "~" without quotes. */
    record Scalar(Span span, String text, boolean isNull) implements Value {}

    record Sequence(Span span, List<Value> items) implements Value {}

    record Mapping(Span span, List<Entry> entries) implements Value {}

    record Entry(Value key, Value value) {}
}

package dev.sledlens.settings;

import java.util.List;

/** A setting as written, in the file or in the client. Scalars stay text, so a binary can be named on or 007. */
sealed interface SettingValue {
    LineSpan span();

    /** Where a value starts, and where it or its first line ends. */
    record LineSpan(int line, int column, int endColumn) {
        static final LineSpan CLIENT = new LineSpan(-1, 0, 0);

        SettingsProblem problem(String where, String message) {
            return new SettingsProblem(where, line, column, endColumn, message);
        }
    }

    /** {@code isNull} holds for nothing, "null" and "~" without quotes. */
    record Scalar(LineSpan span, String text, boolean isNull) implements SettingValue {}

    record Sequence(LineSpan span, List<SettingValue> items) implements SettingValue {}

    record Mapping(LineSpan span, List<KeyValue> entries) implements SettingValue {}

    record KeyValue(SettingValue key, SettingValue value) {}
}

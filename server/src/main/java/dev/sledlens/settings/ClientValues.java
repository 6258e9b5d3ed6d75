package dev.sledlens.settings;

import dev.sledlens.settings.SettingValue.LineSpan;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns a client's JSON settings into values. */
final class ClientValues {
    private ClientValues() {}

    /** Leaves out the keys that are the client's own, such as its Java path: they share the section with ours. */
    static SettingValue of(Map<String, Object> layer) {
        List<SettingValue.KeyValue> entries = new ArrayList<>();
        for (Map.Entry<String, Object> entry : layer.entrySet()) {
            String key = entry.getKey();
            // VS Code's sledlens.trace.server is one letter from "traces".
            boolean protocolTrace = key.equals("trace") && entry.getValue() instanceof Map;
            if (!protocolTrace && Spelling.isClose(key, Spelling.nearest(key, SettingsReader.KEYS))) {
                entries.add(new SettingValue.KeyValue(convert(key, 1), convert(entry.getValue(), 1)));
            }
        }
        return new SettingValue.Mapping(LineSpan.CLIENT, entries);
    }

    private static SettingValue convert(@Nullable Object json, int depth) {
        // No setting nests this deep, so the reader has objected before it gets here.
        if (json == null || depth > SettingsLoader.MAX_NESTING) {
            return new SettingValue.Scalar(LineSpan.CLIENT, "", true);
        }
        if (json instanceof Map<?, ?> map) {
            List<SettingValue.KeyValue> entries = new ArrayList<>();
            for (Map.Entry<?, ?> entry : map.entrySet()) {
                entries.add(new SettingValue.KeyValue(
                        convert(entry.getKey(), depth + 1), convert(entry.getValue(), depth + 1)));
            }
            return new SettingValue.Mapping(LineSpan.CLIENT, entries);
        }
        if (json instanceof List<?> list) {
            List<SettingValue> items = new ArrayList<>();
            for (Object item : list) {
                items.add(convert(item, depth + 1));
            }
            return new SettingValue.Sequence(LineSpan.CLIENT, items);
        }
        String text = json instanceof Number number && number.doubleValue() == (double) number.longValue()
                ? Long.toString(number.longValue())
                : json.toString();
        // A cleared text field in a settings dialog gives "".
        return new SettingValue.Scalar(LineSpan.CLIENT, text, text.isEmpty());
    }
}

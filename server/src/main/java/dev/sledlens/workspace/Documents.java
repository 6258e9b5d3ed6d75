package dev.sledlens.workspace;

import dev.sledlens.source.SourceText;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** The editor's open files, and the histories of those and of the last few that it closed. */
public final class Documents {
    private static final long MAX_CLOSED_BYTES = 16 << 20;
    private static final int MAX_CLOSED = 256;

    private final Map<Path, SourceText> open = new HashMap<>();
    private final Map<Path, History> histories = new LinkedHashMap<>(16, 0.75f, true);

    public synchronized void open(Path file, String text) {
        open.put(file, SourceText.of(text));
        get(file);
    }

    public synchronized void edit(Path file, UnaryOperator<SourceText> edit) {
        open.computeIfPresent(file, (unused, text) -> edit.apply(text));
    }

    public synchronized void saved(Path file) {
        get(file);
    }

    public synchronized void close(Path file) {
        open.remove(file);
        forgetOldest();
    }

    public synchronized @Nullable SourceText textInEditor(Path file) {
        return open.get(file);
    }

    /** The path under which the editor has a real path open, or null. */
    public synchronized @Nullable Path openAs(Path real) {
        for (Path file : open.keySet()) {
            History history = histories.get(file);
            if (history != null && history.file.equals(real)) {
                return file;
            }
        }
        return null;
    }

    /** Null for a file that is neither open nor readable. */
    public synchronized @Nullable Document get(Path file) {
        Path real = LocalFiles.real(file);
        SourceText text = open.get(file);
        History history = histories.get(file);
        if (history == null || !history.file.equals(real)) {
            forgetOldest();
            history = new History(real);
            histories.put(file, history);
        }
        Version onDisk = history.observe(text);
        if (text == null && onDisk != null) {
            text = onDisk.text;
        }
        return text == null ? null : new Document(real, text, onDisk, history);
    }

    private void forgetOldest() {
        long bytes = 0;
        for (Map.Entry<Path, History> entry : histories.entrySet()) {
            bytes += open.containsKey(entry.getKey()) ? 0 : entry.getValue().memory();
        }
        Iterator<Map.Entry<Path, History>> oldest = histories.entrySet().iterator();
        while (oldest.hasNext() && (bytes > MAX_CLOSED_BYTES || histories.size() > open.size() + MAX_CLOSED)) {
            Map.Entry<Path, History> entry = oldest.next();
            if (!open.containsKey(entry.getKey())) {
                bytes -= entry.getValue().memory();
                oldest.remove();
            }
        }
    }
}

package dev.sledlens.documents;

import dev.sledlens.bytes.RealPath;
import dev.sledlens.source.Language;
import dev.sledlens.source.SourceOutline;
import dev.sledlens.source.SourceText;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * The editor's open files, and the histories of those and of the last few that it closed. The methods that follow the
 * editor never wait for a disk, and no disk is read under the lock.
 */
public final class Documents {
    private static final long MAX_CLOSED_BYTES = 16 << 20;
    private static final int MAX_CLOSED = 256;

    /** An opened text up to this length is parsed while the binaries load. A longer one waits until a lens needs it. */
    private static final int MAX_PARSED_AHEAD = 1 << 20;

    /** A file as the editor has it at one moment; {@code text} is null if it is not open. */
    public record InEditor(Path file, @Nullable SourceText text) {}

    private final Executor disk;
    private final Map<Path, SourceText> open = new HashMap<>();
    private final Map<Path, SaveHistory> histories = new LinkedHashMap<>(16, 0.75f, true);

    /** {@code disk} reads what was opened or saved, since that may be the text which is compiled next. */
    public Documents(Executor disk) {
        this.disk = disk;
    }

    public synchronized void open(Path file, String text) {
        SourceText opened = SourceText.of(text);
        open.put(file, opened);
        saved(file);
        if (text.length() <= MAX_PARSED_AHEAD) {
            disk.execute(
                    () -> SourceOutline.of(opened, Language.of(file.toString())).parse());
        }
    }

    public synchronized void edit(Path file, UnaryOperator<SourceText> edit) {
        open.computeIfPresent(file, (unused, text) -> edit.apply(text));
    }

    public void saved(Path file) {
        InEditor now = inEditor(file);
        disk.execute(() -> read(now));
    }

    public synchronized void close(Path file) {
        open.remove(file);
        forgetOldest();
    }

    public synchronized InEditor inEditor(Path file) {
        return new InEditor(file, open.get(file));
    }

    /** The open files by their real paths. It reads the disk. */
    public Map<Path, InEditor> openFiles() {
        Map<Path, InEditor> byRealPath = new HashMap<>();
        copyOfOpen().forEach((file, text) -> byRealPath.put(RealPath.of(file), new InEditor(file, text)));
        return byRealPath;
    }

    /** Adds what is on disk. Null for a file that is neither open nor readable. */
    public @Nullable Document read(InEditor file) {
        SaveHistory history = history(file.file(), RealPath.of(file.file()));
        SavedText onDisk = history.observe(file.text());
        SourceText text = file.text() == null && onDisk != null ? onDisk.text : file.text();
        return text == null ? null : new Document(file.file(), text, onDisk, history);
    }

    /** The open headers but one, as the editor spells them. */
    synchronized Map<Path, SourceText> headersOpenBeside(Path file) {
        Map<Path, SourceText> others = new HashMap<>(open);
        others.keySet().removeIf(other -> other.equals(file) || !Language.isHeader(other.toString()));
        return others;
    }

    private synchronized Map<Path, SourceText> copyOfOpen() {
        return Map.copyOf(open);
    }

    private synchronized SaveHistory history(Path file, Path real) {
        SaveHistory history = histories.get(file);
        if (history == null || !history.file.equals(real)) {
            forgetOldest();
            history = new SaveHistory(real);
            histories.put(file, history);
        }
        return history;
    }

    private void forgetOldest() {
        long bytes = 0;
        for (Map.Entry<Path, SaveHistory> entry : histories.entrySet()) {
            bytes += open.containsKey(entry.getKey()) ? 0 : entry.getValue().memory();
        }
        Iterator<Map.Entry<Path, SaveHistory>> oldest = histories.entrySet().iterator();
        while (oldest.hasNext() && (bytes > MAX_CLOSED_BYTES || histories.size() > open.size() + MAX_CLOSED)) {
            Map.Entry<Path, SaveHistory> entry = oldest.next();
            if (!open.containsKey(entry.getKey())) {
                bytes -= entry.getValue().memory();
                oldest.remove();
            }
        }
    }
}

package dev.sledlens.lsp;

import java.nio.file.Path;
import java.time.ZoneId;
import java.time.ZonedDateTime;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;

/** A row of sledlens/recordings: how a client records a program in a terminal of its own. */
public record RecordCall(String program, String folder, List<String> arguments, String log) {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss", Locale.ROOT);

    /** The log's name is new, so that no run overwrites a baseline, and the usual pattern of {@code traces} finds it. */
    static RecordCall of(Path program, Path folder) {
        String name =
                "xray-log." + program.getFileName() + "." + TIME.format(ZonedDateTime.now(ZoneId.systemDefault()));
        String log = folder.resolve(name).toString();
        return new RecordCall(
                program.toString(), folder.toString(), List.of("record", "-o", log, "--", program.toString()), log);
    }
}

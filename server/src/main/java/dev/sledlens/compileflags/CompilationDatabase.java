package dev.sledlens.compileflags;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.stream.JsonReader;
import com.google.gson.stream.MalformedJsonException;
import dev.sledlens.bytes.BoundedCache;
import dev.sledlens.bytes.FileStamp;
import dev.sledlens.model.SourceFile;
import dev.sledlens.sourcemap.SourcePaths;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The commands of a compile_commands.json. One that is damaged or too large has none, and says why. */
final class CompilationDatabase {
    static final String FILE_NAME = "compile_commands.json";

    private static final long MAX_FILE_BYTES = 128 << 20;
    private static final long MAX_MEMORY = 48 << 20;
    private static final int ENTRY_MEMORY = 250;
    private static final String BETWEEN_ARGUMENTS = "\0";
    private static final String TOO_LARGE = "is too large to read";
    private static final Pattern GSON_PLACE = Pattern.compile(" at line \\d+");

    /** Shared by all binaries, since a project's hundreds of tests have one database. */
    private static final BoundedCache<String, CompilationDatabase> RECENT =
            new BoundedCache<>(16 << 20, database -> database.memory);

    /**
     * A command that is split into words only when it is asked for. The files of one target have the same flags, so it
     * is kept as the first {@code shared} characters of an earlier one, and the rest.
     */
    private record Entry(String folder, String file, String earlier, int shared, String rest) {
        CompileCommand command() {
            String line = earlier.substring(0, shared) + rest;
            return CompileCommand.of(
                    folder,
                    file,
                    line.contains(BETWEEN_ARGUMENTS)
                            ? List.of(line.split(BETWEEN_ARGUMENTS, -1))
                            : CommandWords.ofShell(line));
        }
    }

    private final Map<String, List<Entry>> byFileName = new HashMap<>();
    private final @Nullable String fault;
    private String lastWhole = "";
    private long memory;

    private CompilationDatabase(Path file, FileStamp stamp) {
        fault = stamp.size() > MAX_FILE_BYTES ? TOO_LARGE : read(file);
        if (fault != null) {
            byFileName.clear();
            memory = 0;
        }
    }

    static CompilationDatabase of(Path file, FileStamp stamp) {
        String key = file + " " + stamp.size() + " " + stamp.modified();
        return RECENT.get(key, () -> new CompilationDatabase(file, stamp));
    }

    /** Why it has no commands, such as "is damaged at line 7". Null if it was read. */
    @Nullable
    String fault() {
        return fault;
    }

    /** Several if the file is part of several targets. */
    List<CompileCommand> commandsFor(SourceFile source) {
        String key = SourcePaths.tidy(source);
        return byFileName.getOrDefault(source.name(), List.of()).stream()
                .filter(entry ->
                        CompileCommand.sourceKey(entry.folder(), entry.file()).equals(key))
                .map(Entry::command)
                .toList();
    }

    /** Returns the {@link #fault}. */
    private @Nullable String read(Path file) {
        try (JsonReader json = new JsonReader(new InputStreamReader(Files.newInputStream(file), UTF_8))) {
            json.beginArray();
            while (json.hasNext() && memory <= MAX_MEMORY) {
                readEntry(json, String.valueOf(file.getParent()));
            }
            return memory <= MAX_MEMORY ? null : TOO_LARGE;
        } catch (MalformedJsonException | EOFException | IllegalStateException damaged) {
            Matcher place = GSON_PLACE.matcher(String.valueOf(damaged.getMessage()));
            return "is damaged" + (place.find() ? place.group() : "");
        } catch (IOException failure) {
            return "cannot be read";
        }
    }

    private void readEntry(JsonReader json, String ownFolder) throws IOException {
        String folder = ownFolder;
        String file = "";
        String line = "";
        json.beginObject();
        while (json.hasNext()) {
            switch (json.nextName()) {
                case "directory" -> folder = SourceFile.join(ownFolder, json.nextString());
                case "file" -> file = json.nextString();
                case "command" -> line = json.nextString();
                case "arguments" -> line = readArguments(json);
                default -> json.skipValue();
            }
        }
        json.endObject();
        // An entry without a command would pass for one without any flags.
        if (!line.isBlank()) {
            add(folder.intern(), file, line);
        }
    }

    private static String readArguments(JsonReader json) throws IOException {
        StringJoiner arguments = new StringJoiner(BETWEEN_ARGUMENTS);
        json.beginArray();
        while (json.hasNext()) {
            arguments.add(json.nextString());
        }
        json.endArray();
        return arguments.toString();
    }

    private void add(String folder, String file, String line) {
        int shared = Arrays.mismatch(line.toCharArray(), lastWhole.toCharArray());
        if (shared < line.length() / 2) {
            lastWhole = line;
            shared = line.length();
            memory += line.length();
        }
        memory += ENTRY_MEMORY + file.length() + line.length() - shared;
        byFileName
                .computeIfAbsent(new SourceFile(SourceFile.join("", file), "").name(), name -> new ArrayList<>(1))
                .add(new Entry(folder, file, lastWhole, shared, line.substring(shared)));
    }
}

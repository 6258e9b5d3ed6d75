package dev.sledlens.compileflags;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.stream.JsonReader;
import dev.sledlens.bytes.BoundedCache;
import dev.sledlens.bytes.FileStamp;
import dev.sledlens.model.SourceFile;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The commands of a compile_commands.json. One that is damaged or too large has none. */
final class CompilationDatabase {
    static final String FILE_NAME = "compile_commands.json";

    private static final long MAX_BYTES = 128 << 20;

    /** Shared by all binaries, since a project's hundreds of tests have one database. */
    private static final BoundedCache<String, CompilationDatabase> RECENT =
            new BoundedCache<>(16 << 20, database -> 400L * database.bySource.size());

    private final Map<String, List<CompileCommand>> bySource = new HashMap<>();

    /** The files of one target have the same flags, which are kept once. */
    private final Map<List<String>, List<String>> distinctWords = new HashMap<>();

    private CompilationDatabase(Path file, FileStamp stamp) {
        if (stamp.size() > MAX_BYTES) {
            return;
        }
        try (JsonReader json = new JsonReader(new InputStreamReader(Files.newInputStream(file), UTF_8))) {
            json.beginArray();
            while (json.hasNext()) {
                readEntry(json, String.valueOf(file.getParent()));
            }
            json.endArray();
        } catch (IOException | IllegalStateException damaged) {
            bySource.clear();
        }
    }

    static CompilationDatabase of(Path file, FileStamp stamp) {
        String key = file + " " + stamp.size() + " " + stamp.modified();
        return RECENT.get(key, () -> new CompilationDatabase(file, stamp));
    }

    /** Several if the file is part of several targets. */
    List<CompileCommand> commandsFor(String source) {
        return bySource.getOrDefault(CompileCommand.sourceKey("", source), List.of());
    }

    private void readEntry(JsonReader json, String ownFolder) throws IOException {
        String folder = ownFolder;
        String file = "";
        String line = "";
        List<String> arguments = new ArrayList<>();
        json.beginObject();
        while (json.hasNext()) {
            switch (json.nextName()) {
                case "directory" -> folder = SourceFile.join(ownFolder, json.nextString());
                case "file" -> file = json.nextString();
                case "command" -> line = json.nextString();
                case "arguments" -> readStrings(json, arguments);
                default -> json.skipValue();
            }
        }
        json.endObject();
        CompileCommand command =
                CompileCommand.of(folder, file, arguments.isEmpty() ? CommandWords.ofShell(line) : arguments);
        List<String> words = distinctWords.computeIfAbsent(command.words(), first -> first);
        bySource.computeIfAbsent(CompileCommand.sourceKey(folder, file), source -> new ArrayList<>(1))
                .add(new CompileCommand(folder.intern(), command.source(), words));
    }

    private static void readStrings(JsonReader json, List<String> into) throws IOException {
        json.beginArray();
        while (json.hasNext()) {
            into.add(json.nextString());
        }
        json.endArray();
    }
}

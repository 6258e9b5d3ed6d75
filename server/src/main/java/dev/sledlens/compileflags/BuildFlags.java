package dev.sledlens.compileflags;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sledlens.binary.BinaryFile;
import dev.sledlens.binary.Section;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.FileStamp;
import dev.sledlens.bytes.Lazy;
import dev.sledlens.bytes.RealPath;
import dev.sledlens.model.SourceFile;
import dev.sledlens.model.UnusableDatabase;
import dev.sledlens.sourcemap.RecordedSources;
import dev.sledlens.sourcemap.SourcePaths;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Finds the flags of a binary's units: in DW_AT_producer (-grecord-command-line), in .GCC.command.line
 * (-frecord-command-line), or else in a compile_commands.json in or above the binary's or the compiler's folder.
 */
public final class BuildFlags {
    private static final Pattern CLANG_VERSION = Pattern.compile("clang version (\\d{1,4})");
    private static final int FIRST_CLANG_WITH_GLOBS = 18;
    private static final int MAX_SECTION_BYTES = 64 << 20;
    private static final int MAX_FOLDERS_UP = 6;

    private final BinaryFile binary;
    private final Path folder;
    private final FileTime linked;
    private final IncludedHeaders headers = new IncludedHeaders();
    private final Map<String, AttributeList> lists = new ConcurrentHashMap<>();
    private final Map<String, Map<Path, FileStamp>> databases = new ConcurrentHashMap<>();
    private final Map<String, UnusableDatabase> unusableByFolder = new ConcurrentHashMap<>();
    private final Lazy<List<String>> recordedCommands = new Lazy<>();

    public BuildFlags(BinaryFile binary, Path path, FileTime linked) {
        this.binary = binary;
        this.folder = RealPath.of(path).resolveSibling("");
        this.linked = linked;
    }

    /** Null if nothing records them, or if several commands that may be the unit's disagree. */
    public @Nullable UnitFlags of(RecordedSources.Compilation unit, String producer) {
        List<CompileCommand> recorded = recordedFor(unit, List.of(producer));
        if (recorded.isEmpty()) {
            recorded = recordedFor(unit, recordedCommands.get(this::readCommandSection));
        }
        if (!recorded.isEmpty()) {
            return agreed(recorded, null, true, producer);
        }
        UnitFlags ofAnotherFolder = null;
        for (Map.Entry<Path, FileStamp> database :
                databases.computeIfAbsent(unit.folder(), this::databasesNear).entrySet()) {
            List<CompileCommand> all = commandsFor(unit, database.getKey(), database.getValue());
            List<CompileCommand> here = all.stream()
                    .filter(command -> CompileCommand.sourceKey(command.folder(), ".")
                            .equals(CompileCommand.sourceKey(unit.folder(), ".")))
                    .toList();
            if (!here.isEmpty()) {
                return agreed(here, database.getKey(), true, producer);
            }
            if (ofAnotherFolder == null && !all.isEmpty()) {
                ofAnotherFolder = agreed(all, database.getKey(), false, producer);
            }
        }
        return ofAnotherFolder;
    }

    /** The nearest database that {@link #of} had to pass over for a unit. */
    public @Nullable UnusableDatabase passedOver(RecordedSources.Compilation unit) {
        return unusableByFolder.get(unit.folder());
    }

    private List<CompileCommand> commandsFor(RecordedSources.Compilation unit, Path file, FileStamp stamp) {
        CompilationDatabase database = CompilationDatabase.of(file, stamp);
        String fault = database.fault();
        if (fault != null) {
            unusableByFolder.putIfAbsent(
                    unit.folder(), new UnusableDatabase(folder.relativize(file).toString(), fault));
        }
        return database.commandsFor(unit.file());
    }

    private static List<CompileCommand> recordedFor(RecordedSources.Compilation unit, List<String> commands) {
        String key = SourcePaths.tidy(unit.file());
        List<CompileCommand> found = new ArrayList<>();
        for (String command : commands) {
            List<String> words = command.contains(unit.file().name().replace(" ", "\\ "))
                    ? CommandWords.ofRecorded(command)
                    : List.of();
            words.stream()
                    .filter(word ->
                            CompileCommand.sourceKey(unit.folder(), word).equals(key))
                    .findFirst()
                    .ifPresent(source -> found.add(CompileCommand.of(unit.folder(), source, words)));
        }
        return found;
    }

    private @Nullable UnitFlags agreed(
            List<CompileCommand> commands, @Nullable Path database, boolean ofThisBuild, String producer) {
        CompileCommand first = commands.get(0);
        String ranIn = first.folder();
        // A reproducible build records "." as its folder, which is most often the binary's own.
        SideFiles files = new SideFiles(SourceFile.join(folder.toString(), ranIn), linked);
        List<String> words = CommandWords.expanded(first.words(), files);
        XRayFlags flags = XRayFlags.of(words);
        for (CompileCommand other : commands.subList(1, commands.size())) {
            if (!XRayFlags.of(CommandWords.expanded(other.words(), files)).equals(flags)) {
                return null;
            }
        }
        words.stream().filter(word -> word.startsWith("--config")).forEach(files::noteUnreadable);
        List<AttributeList> named = readLists(flags, files, ranIn, producer);
        String name = null;
        if (database != null) {
            name = folder.relativize(database).toString();
            files.noteAge(database, name);
        }
        return new UnitFlags(
                new CompileCommand(ranIn, first.source(), words), named, files.sourceNamed(name, ofThisBuild), headers);
    }

    private List<AttributeList> readLists(XRayFlags flags, SideFiles files, String ranIn, String producer) {
        Matcher version = CLANG_VERSION.matcher(producer);
        boolean old = version.find() && Integer.parseInt(version.group(1)) < FIRST_CLANG_WITH_GLOBS;
        List<AttributeList> named = new ArrayList<>();
        for (XRayFlags.ListFlag flag : flags.lists()) {
            String text = files.read(flag.file());
            if (text != null) {
                String key = SourceFile.join(ranIn, flag.file()) + " " + flag + old;
                AttributeList list = lists.computeIfAbsent(key, unused -> new AttributeList(flag, text, old));
                named.add(list);
                if (!list.isUnderstood()) {
                    files.noteUnreadable(flag.file());
                }
            }
        }
        return named;
    }

    private List<String> readCommandSection() {
        List<String> commands = new ArrayList<>();
        for (Section section : binary.sections(".GCC.command.line")) {
            ByteSource bytes = section.bytes();
            if (bytes.size() <= MAX_SECTION_BYTES) {
                commands.addAll(List.of(new String(bytes.bytes(0, (int) bytes.size()), UTF_8).split("\0", -1)));
            }
        }
        return commands;
    }

    /** The nearest first. */
    private Map<Path, FileStamp> databasesNear(String compilationFolder) {
        List<Path> candidates = new ArrayList<>();
        for (Path above = folder; above != null && candidates.size() < MAX_FOLDERS_UP; above = above.getParent()) {
            candidates.add(above.resolve(CompilationDatabase.FILE_NAME));
        }
        Path beside = SideFiles.existing(compilationFolder, CompilationDatabase.FILE_NAME);
        if (beside != null && beside.isAbsolute()) {
            candidates.add(beside);
        }
        Map<Path, FileStamp> found = new LinkedHashMap<>();
        for (Path candidate : candidates) {
            FileStamp stamp = FileStamp.find(candidate);
            if (stamp != null) {
                found.putIfAbsent(RealPath.of(candidate), stamp);
            }
        }
        return found;
    }
}

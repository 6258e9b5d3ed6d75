package dev.sledlens.program;

import dev.sledlens.attach.AttachTarget;
import dev.sledlens.binary.BinaryFile;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.FileSet;
import dev.sledlens.bytes.FileStamp;
import dev.sledlens.bytes.Lazy;
import dev.sledlens.bytes.OpenFile;
import dev.sledlens.bytes.Parallel;
import dev.sledlens.bytes.Progress;
import dev.sledlens.mechanism.InstrumentedFunctions;
import dev.sledlens.mechanism.MechanismInput;
import dev.sledlens.mechanism.MechanismSites;
import dev.sledlens.model.ProbeSite;
import dev.sledlens.text.Fault;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One build of a binary, with its debug files. What it reads late throws
 * {@link dev.sledlens.bytes.FileChangedException} if a file was overwritten meanwhile, and never mixes two builds.
 */
public final class Program implements AutoCloseable {
    private final OpenBinary files;
    private final BinaryFile.Kind kind;
    private final List<InstrumentedFunctions> tables = new ArrayList<>();
    private final List<ProbeSite> probes = new ArrayList<>();
    private final Lazy<List<LinkedUnit>> units = new Lazy<>();
    private final Lazy<DebugInfo> debug = new Lazy<>();

    private Program(OpenBinary files, boolean withSources, Progress progress) {
        this.files = files;
        Parallel.forEach(withSources ? 2 : 1, Progress.NONE, part -> {
            if (part == 0) {
                readSites(progress);
            } else {
                units.get(() -> new DwarfFiles(files).readUnits(progress));
            }
        });
        // It takes a read to tell a PIE from a library, and only a load may fail.
        kind = files.binary.kind();
    }

    /** With {@code withSources}, source lines will be asked for, so the units are read along with the tables. */
    public static Program load(ProgramFiles source, boolean withSources, Progress progress) {
        FileSet opened = new FileSet();
        try {
            Program program = new Program(new OpenBinary(source, opened), withSources, progress);
            if (source.map() != null) {
                MapCheck.verify(program.files, program.table(), source.map());
            }
            opened.verifyUnchanged();
            return program;
        } catch (RuntimeException | Error failure) {
            opened.close();
            throw failure;
        }
    }

    private void readSites(Progress progress) {
        Path mapFile = source().map();
        ByteSource map = mapFile == null ? null : files.opened.open(mapFile);
        MechanismInput input = new MechanismInput(
                files.binary, files.debugFiles.symbolFile(), map, List.of(), files::report, progress);
        List<InstrumentedFunctions> all = new ArrayList<>();
        for (MechanismSites sites : Mechanisms.read(input, source().uprobes())) {
            if (sites.functions() != null) {
                all.add(sites.functions());
            }
            probes.addAll(sites.probes());
        }
        tables.addAll(all);
        tables.removeIf(table -> table.siteCount() == 0);
        if (tables.isEmpty()) {
            tables.add(all.get(0));
        }
    }

    public ProgramFiles source() {
        return files.source;
    }

    public Path path() {
        return files.source.binary();
    }

    public BinaryFile binary() {
        return files.binary;
    }

    public OpenBinary files() {
        return files;
    }

    /** An object file or archive has no IDs or addresses until it is linked. */
    public boolean isLinked() {
        return kind != BinaryFile.Kind.OBJECT;
    }

    public boolean isLibrary() {
        return kind == BinaryFile.Kind.LIBRARY;
    }

    /** One for each mechanism that instruments functions here; if none does, one that is empty. */
    public List<InstrumentedFunctions> tables() {
        return Collections.unmodifiableList(tables);
    }

    /** The first of {@link #tables}: the one that IDs, traces and the comparison of builds go by. */
    public InstrumentedFunctions table() {
        return tables.get(0);
    }

    public List<ProbeSite> probes() {
        return Collections.unmodifiableList(probes);
    }

    public boolean hasSites() {
        return table().siteCount() > 0 || !probes.isEmpty();
    }

    /** Whether it has XRay's sleds, and so function IDs. */
    public boolean hasSleds() {
        return table().hasIds() && table().functionCount() > 0;
    }

    public AttachTarget attachTarget() {
        return new AttachTarget(path(), kind);
    }

    public boolean isNeverPatched() {
        return files.orElse(table()::isNeverPatched, false);
    }

    public DebugInfo debug() {
        return debug.get(() -> new DebugInfo(
                files, table(), units.get(() -> files.checked(() -> new DwarfFiles(files).readUnits(Progress.NONE)))));
    }

    /** Those met so far. */
    public List<Fault> problems() {
        return files.problems.list(path().toString());
    }

    /** The files that it was read from, as they were then. The binary is the first. */
    public Map<Path, FileStamp> stamps() {
        Map<Path, FileStamp> stamps = new LinkedHashMap<>();
        for (OpenFile file : files.opened.files()) {
            stamps.putIfAbsent(file.path(), file.stamp());
        }
        return stamps;
    }

    public FileStamp stamp() {
        return files.opened.files().get(0).stamp();
    }

    /** Debug files that would be used if they appeared or changed, each with its stamp if it is there. */
    public Map<Path, @Nullable FileStamp> awaitedFiles() {
        Map<Path, @Nullable FileStamp> awaited = new HashMap<>(files.debugFiles.awaited());
        for (LinkedUnit unit : Objects.requireNonNullElse(units.peek(), List.<LinkedUnit>of())) {
            if (unit.dwarf.isSplit()) {
                for (Path path : new DwarfFiles(files).packagePaths()) {
                    awaited.put(path, FileStamp.find(path));
                }
                break;
            }
        }
        return awaited;
    }

    /** Whether a debug file is known to be missing, or was refused. */
    public boolean lacksDebugFile() {
        return !files.debugFiles.problems().isEmpty();
    }

    /** Makes its files of up to a size safe from being overwritten, where there is room for a temporary copy. */
    public void copyFilesAside(long maxSize) {
        for (OpenFile file : files.opened.files()) {
            try {
                if (file.size() <= maxSize) {
                    file.copyAside();
                }
            } catch (BadInputException noRoom) {
                // The file itself serves for as long as it is not overwritten.
            }
        }
    }

    public void verifyUnchanged() {
        files.opened.verifyUnchanged();
    }

    @Override
    public void close() {
        files.opened.close();
    }
}

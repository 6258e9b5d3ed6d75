package dev.sledlens.program;

import dev.sledlens.binary.BinaryFile;
import dev.sledlens.binary.BinaryFiles;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.FileSet;
import dev.sledlens.bytes.FileStamp;
import dev.sledlens.bytes.Lazy;
import dev.sledlens.bytes.OpenFile;
import dev.sledlens.bytes.Parallel;
import dev.sledlens.bytes.Progress;
import dev.sledlens.model.ProbeSite;
import dev.sledlens.model.SourceFile;
import dev.sledlens.probes.Probes;
import dev.sledlens.xray.FunctionIndex;
import dev.sledlens.xray.MapReader;
import dev.sledlens.xray.SledMap;
import dev.sledlens.xray.SledSection;
import dev.sledlens.xray.SledTable;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One build of a binary, with its debug files. Its answers never change. What it reads late throws
 * {@link dev.sledlens.bytes.FileChangedException} if a file was overwritten meanwhile, and never mixes two builds.
 */
public final class Program implements AutoCloseable {
    private static final long FILE_CACHE_BYTES = 48 << 20;

    final Image image;

    private final BinaryFile.Kind kind;
    private final SledTable table;
    private final @Nullable SledMap map;
    private final List<ProbeSite> probes;
    private final Aliases aliases;
    private final Undescribed undescribed = new Undescribed(this);
    private final Lazy<List<LinkedUnit>> units;
    private final Lazy<DebugInfo> debug = new Lazy<>();
    private final Lazy<Roster> roster = new Lazy<>();
    private final Lazy<Optional<FunctionIndex>> index = new Lazy<>();
    private final Lazy<Boolean> registers = new Lazy<>();
    private final BoundedCache<Set<SourceFile>, FileSites> sites =
            new BoundedCache<>(FILE_CACHE_BYTES, FileSites::memory);

    private Program(Image image, SledTable table, @Nullable SledMap map, Lazy<List<LinkedUnit>> units) {
        this.image = image;
        this.table = table;
        this.map = map;
        this.units = units;
        // It takes a read to tell a PIE from a library, and only a load may fail.
        kind = image.binary.kind();
        aliases = new Aliases(image);
        Probes found = Probes.read(image.binary);
        found.problems().forEach(image::report);
        probes = found.sites();
    }

    /** With {@code withSources}, source lines will be asked for, so the units are read along with the table. */
    public static Program load(ProgramFiles source, boolean withSources, Progress progress) {
        FileSet files = new FileSet();
        try {
            Image image = new Image(source, files);
            Lazy<List<LinkedUnit>> units = new Lazy<>();
            Path mapFile = source.map();
            SledMap map = mapFile == null ? null : MapReader.read(files.open(mapFile), progress);
            Lazy<SledTable> table = new Lazy<>();
            Parallel.forEach(withSources ? 2 : 1, Progress.NONE, part -> {
                if (part == 0) {
                    table.get(() -> map != null ? map.table() : SledSection.read(image.binary, progress));
                } else {
                    units.get(() -> new DwarfFiles(image).readUnits(progress));
                }
            });
            Program program = new Program(image, Objects.requireNonNull(table.peek()), map, units);
            if (mapFile != null) {
                MapCheck.verify(program, mapFile);
            }
            files.verifyUnchanged();
            return program;
        } catch (RuntimeException | Error failure) {
            files.close();
            throw failure;
        }
    }

    /** Whether a file has sleds or probes, by its headers. */
    public static boolean isInstrumented(Path path) {
        try {
            BinaryFile binary = BinaryFiles.open(FileSet.borrow(path));
            return SledSection.isPresent(binary) || Probes.isPresent(binary);
        } catch (BadInputException unusable) {
            return false;
        }
    }

    public ProgramFiles source() {
        return image.source;
    }

    public Path path() {
        return image.source.binary();
    }

    public BinaryFile binary() {
        return image.binary;
    }

    /** An object file or archive has no IDs or addresses until it is linked. */
    public boolean isLinked() {
        return kind != BinaryFile.Kind.OBJECT;
    }

    public boolean isLibrary() {
        return kind == BinaryFile.Kind.LIBRARY;
    }

    /** Whether it is a library with sleds that does not tell the runtime of them, as -fxray-shared would make it. */
    public boolean isNeverPatched() {
        return isLibrary()
                && table.functionCount() > 0
                && image.binary.format() == BinaryFile.Format.ELF
                && !registers.get(() -> image.orElse(this::knowsRuntime, true));
    }

    private boolean knowsRuntime() {
        return image.binary.mentionsSymbol("__xray_register_dso") || image.binary.mentionsSymbol("__xray_init");
    }

    public SledTable table() {
        return table;
    }

    /** A function's sleds, each once: the table repeats those of folded functions. */
    public int[] sleds(int function) {
        return Functions.sleds(table, function);
    }

    /** The IDs by which {@code __xray_patch_function} reaches a function; none if the binary has no index. */
    public int[] indexIds(int function) {
        return index.get(() -> image.orElse(
                        () -> Optional.ofNullable(FunctionIndex.read(image.binary, table)), Optional.empty()))
                .map(found -> found.indexIds(function))
                .orElse(new int[0]);
    }

    public List<ProbeSite> probes() {
        return probes;
    }

    /** Those met so far. */
    public List<String> problems() {
        return image.problems.list(path().toString());
    }

    /** The files that it was read from, as they were then. The binary is the first. */
    public Map<Path, FileStamp> stamps() {
        Map<Path, FileStamp> stamps = new LinkedHashMap<>();
        for (OpenFile file : image.files.files()) {
            stamps.putIfAbsent(file.path(), file.stamp());
        }
        return stamps;
    }

    public FileStamp stamp() {
        return image.files.files().get(0).stamp();
    }

    /** Debug files that would be used if they appeared or changed, each with its stamp if it is there. */
    public Map<Path, @Nullable FileStamp> awaitedFiles() {
        Map<Path, @Nullable FileStamp> awaited = new HashMap<>(image.debugFiles.awaited());
        for (LinkedUnit unit : Objects.requireNonNullElse(units.peek(), List.<LinkedUnit>of())) {
            if (unit.dwarf.isSplit()) {
                for (Path path : new DwarfFiles(image).packagePaths()) {
                    awaited.put(path, FileStamp.find(path));
                }
                break;
            }
        }
        return awaited;
    }

    /** Whether a debug file is known to be missing, or was refused. */
    public boolean lacksDebugFile() {
        return !image.debugFiles.problems().isEmpty();
    }

    public Sources sources() {
        return new Sources(this);
    }

    public Names names() {
        return new Names(this);
    }

    /** Reads every name on first use. */
    public Roster roster() {
        return roster.get(() -> image.checked(() -> Roster.of(this)));
    }

    /** The sites of one source file, given all the paths under which it was recorded. */
    public FileSites sitesIn(Set<SourceFile> spellings, Progress progress) {
        return sites.get(spellings, () -> image.checked(() -> new FileSearch(this, spellings).run(progress)));
    }

    public void verifyUnchanged() {
        image.files.verifyUnchanged();
    }

    @Override
    public void close() {
        image.files.close();
    }

    DebugInfo debug() {
        return debug.get(() -> new DebugInfo(
                image, table, units.get(() -> image.checked(() -> new DwarfFiles(image).readUnits(Progress.NONE)))));
    }

    Undescribed undescribed() {
        return undescribed;
    }

    Aliases aliases() {
        return aliases;
    }

    @Nullable
    Roster rosterIfRead() {
        return roster.peek();
    }

    @Nullable
    String nameInMap(int function) {
        return map == null ? null : map.name(function);
    }
}

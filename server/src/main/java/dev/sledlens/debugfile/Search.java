package dev.sledlens.debugfile;

import dev.sledlens.binary.BinaryFile;
import dev.sledlens.binary.BinaryFiles;
import dev.sledlens.binary.Section;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.FileChangedException;
import dev.sledlens.bytes.FileSet;
import dev.sledlens.bytes.FileStamp;
import dev.sledlens.bytes.OpenFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One search for the debug information of a binary, and what it has found so far. */
final class Search {
    /** Tells the wanted file from another of its name. */
    interface Check {
        /** Why this is not the file, or null if it is. */
        @Nullable
        String objection(BinaryFile candidate, ByteSource bytes);
    }

    record Found(Path path, BinaryFile file) {}

    private final Places places;
    private final BinaryFile binary;
    private final FileSet files;
    private final List<DebugObject> objects = new ArrayList<>();
    private final Map<Path, @Nullable FileStamp> awaited = new HashMap<>();
    private final List<String> problems = new ArrayList<>();
    private BinaryFile symbolFile;

    Search(Places places, BinaryFile binary, FileSet files) {
        this.places = places;
        this.binary = binary;
        this.files = files;
        this.symbolFile = binary;
        this.problems.addAll(binary.problems());
    }

    static boolean hasDebugInfo(BinaryFile file) {
        Section info = file.section(".debug_info");
        return info != null && info.hasBytes() && info.size() > 0;
    }

    Places places() {
        return places;
    }

    BinaryFile binary() {
        return binary;
    }

    void add(DebugObject object) {
        objects.add(object);
    }

    void report(String problem) {
        problems.add(problem);
    }

    void offerSymbols(BinaryFile file) {
        if (file.symbolCount() > symbolFile.symbolCount()) {
            symbolFile = file;
        }
    }

    /**
     * Opens the first candidate that passes the check. If none does, reports why each was refused or, where there was
     * none at all, the {@code absence}.
     */
    @Nullable
    Found first(Collection<Path> candidates, Check check, @Nullable String absence) {
        List<String> refusals = new ArrayList<>();
        Set<Path> seen = new HashSet<>(places.spellings());
        for (Path path : candidates) {
            awaited.putIfAbsent(path, FileStamp.find(path));
            if (Files.exists(path) && seen.add(Places.real(path))) {
                try {
                    return new Found(path, open(path, check));
                } catch (BadInputException refusal) {
                    refusals.add(refusal.getMessage());
                }
            }
        }
        problems.addAll(refusals);
        if (refusals.isEmpty() && absence != null) {
            problems.add(absence);
        }
        return null;
    }

    /** Only a file that passes joins the set, whose files stay open. */
    private BinaryFile open(Path path, Check check) {
        FileStamp checked;
        try (OpenFile trial = new OpenFile(path)) {
            String objection = check.objection(BinaryFiles.open(trial, binary.architecture()), trial);
            if (objection != null) {
                throw new BadInputException(path.toString(), objection);
            }
            checked = trial.stamp();
        }
        OpenFile file = files.open(path);
        if (!file.stamp().equals(checked)) {
            throw new FileChangedException(path);
        }
        return BinaryFiles.open(file, binary.architecture());
    }

    DebugFiles result() {
        return new DebugFiles(
                List.copyOf(objects), symbolFile, Collections.unmodifiableMap(awaited), List.copyOf(problems));
    }
}

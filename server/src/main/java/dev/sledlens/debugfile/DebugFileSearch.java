package dev.sledlens.debugfile;

import dev.sledlens.binary.BinaryFile;
import dev.sledlens.binary.BinaryFiles;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.FileChangedException;
import dev.sledlens.bytes.FileSet;
import dev.sledlens.bytes.FileStamp;
import dev.sledlens.bytes.OpenFile;
import dev.sledlens.text.Fault;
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
final class DebugFileSearch {
    /** Tells the wanted file from another of its name. */
    interface CandidateCheck {
        /** Why this is not the file, or null if it is. */
        @Nullable
        String objection(BinaryFile candidate, ByteSource bytes);
    }

    record OpenedFile(Path path, BinaryFile file) {}

    private final DebugFileLocations places;
    private final BinaryFile binary;
    private final FileSet files;
    private final List<DebugObject> objects = new ArrayList<>();
    private final Map<Path, @Nullable FileStamp> awaited = new HashMap<>();
    private final List<Fault> problems = new ArrayList<>();
    private BinaryFile symbolFile;

    DebugFileSearch(DebugFileLocations places, BinaryFile binary, FileSet files) {
        this.places = places;
        this.binary = binary;
        this.files = files;
        this.symbolFile = binary;
        this.problems.addAll(binary.problems());
    }

    DebugFileLocations places() {
        return places;
    }

    BinaryFile binary() {
        return binary;
    }

    void add(DebugObject object) {
        objects.add(object);
    }

    void report(Fault problem) {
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
    OpenedFile first(Collection<Path> candidates, CandidateCheck check, @Nullable Fault absence) {
        List<Fault> refusals = new ArrayList<>();
        Set<Path> seen = new HashSet<>(places.spellings());
        for (Path path : candidates) {
            awaited.putIfAbsent(path, FileStamp.find(path));
            if (Files.exists(path) && seen.add(DebugFileLocations.real(path))) {
                try {
                    return new OpenedFile(path, open(path, check));
                } catch (BadInputException refusal) {
                    refusals.add(refusal.fault());
                }
            }
        }
        problems.addAll(refusals);
        if (refusals.isEmpty() && absence != null) {
            problems.add(absence);
        }
        return null;
    }

    /** Checks a candidate before adding it to the file set, which would keep a refused one open. */
    private BinaryFile open(Path path, CandidateCheck check) {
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

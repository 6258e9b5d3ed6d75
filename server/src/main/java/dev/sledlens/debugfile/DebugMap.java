package dev.sledlens.debugfile;

import dev.sledlens.binary.BinaryFile;
import dev.sledlens.binary.BinaryFiles;
import dev.sledlens.binary.LinkedObject;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.FileSet;
import dev.sledlens.bytes.FileStamp;
import dev.sledlens.text.Fault;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;

/** Finds the object files that hold the debug information of a Mach-O binary without a dSYM. */
final class DebugMap {
    private static final String NOT_FOUND = "was not found, and holds debug information of ";

    private final DebugFileSearch search;
    private final MovedFiles moved;
    private final FileTime linkTime;
    private final Map<Path, BinaryFile> opened = new HashMap<>();

    private DebugMap(DebugFileSearch search) {
        this.search = search;
        this.moved = new MovedFiles(search.places());
        FileStamp binary = FileStamp.find(search.places().binary());
        this.linkTime = binary == null ? FileTime.fromMillis(0) : binary.modified();
    }

    static void find(DebugFileSearch search) {
        DebugMap finder = new DebugMap(search);
        Set<Fault> missing = new LinkedHashSet<>();
        Set<Fault> refused = new LinkedHashSet<>();
        for (LinkedObject linked : search.binary().debugMap()) {
            try {
                if (linked.functions().count() > 0) {
                    search.add(finder.open(linked));
                }
            } catch (BadInputException refusal) {
                (refusal.fault().cause().startsWith(NOT_FOUND) ? missing : refused).add(refusal.fault());
            }
        }
        // A cleaned or rebuilt folder costs hundreds of objects at once, for one cause.
        for (Set<Fault> alike : List.of(missing, refused)) {
            if (!alike.isEmpty()) {
                int more = alike.size() - 1;
                Fault first = alike.iterator().next();
                search.report(more == 0 ? first : first.and("the same goes for " + more + " more of its object files"));
            }
        }
    }

    private DebugObject open(LinkedObject linked) {
        String recorded = linked.path();
        int parenthesis = recorded.endsWith(")") ? recorded.lastIndexOf('(') : -1;
        String file = parenthesis < 0 ? recorded : recorded.substring(0, parenthesis);
        String member = recorded.substring(file.length());
        BadInputException firstRefusal = null;
        for (Path path : moved.candidates(file)) {
            try {
                return open(linked, path, member, isRecordedPlace(path, file));
            } catch (BadInputException refusal) {
                firstRefusal = firstRefusal == null ? refusal : firstRefusal;
            }
        }
        if (firstRefusal != null) {
            throw firstRefusal;
        }
        throw new BadInputException(
                file, NOT_FOUND + search.binary().name() + "; keep the object files, or run dsymutil after linking");
    }

    /**
     * Times tell whether a file is the one that was linked only while it has stayed in its place: a copy has new ones,
     * and a reproducible link records none. Otherwise the names and sizes of its functions have to.
     */
    private DebugObject open(LinkedObject linked, Path path, String member, boolean inPlace) {
        FileTime modified = FileStamp.of(path).modified();
        boolean alone = member.isEmpty();
        boolean sameTime = alone && linked.modified() != 0 && modified.to(TimeUnit.SECONDS) == linked.modified();
        boolean newer = modified.compareTo(linkTime) > 0;
        boolean rebuilt = alone && inPlace && newer && !sameTime;
        List<BinaryFile> objects = rebuilt ? List.of() : objects(path, member);
        boolean timeFits = (alone && linked.modified() != 0) ? sameTime : inPlace;
        boolean trusted = timeFits && !newer && objects.size() == 1;
        for (BinaryFile object : objects) {
            RelinkedAddresses addresses = new RelinkedAddresses(object, linked.functions());
            if (trusted || addresses.isComplete()) {
                return new DebugObject(object, null, addresses);
            }
        }
        throw new BadInputException(
                path + member, "was rebuilt after " + search.binary().name() + " was linked; link again");
    }

    /** An archive may hold several members of one name. */
    private List<BinaryFile> objects(Path path, String member) {
        BinaryFile file = opened.get(path);
        if (file == null) {
            file = BinaryFiles.open(FileSet.borrow(path), search.binary().architecture());
            opened.put(path, file);
        }
        List<BinaryFile> objects = new ArrayList<>();
        for (BinaryFile object : file.members()) {
            if (object.kind() == BinaryFile.Kind.OBJECT && object.name().endsWith(member)) {
                objects.add(object);
            }
        }
        return objects;
    }

    private static boolean isRecordedPlace(Path path, String recorded) {
        List<Path> place = new ArrayList<>();
        DebugFileLocations.add(place, path, recorded);
        return MovedFiles.isAbsolute(recorded)
                && !place.isEmpty()
                && DebugFileLocations.real(place.get(0)).equals(DebugFileLocations.real(path));
    }
}

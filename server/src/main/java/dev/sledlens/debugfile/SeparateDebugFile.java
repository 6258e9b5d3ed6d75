package dev.sledlens.debugfile;

import dev.sledlens.binary.BinaryFile;
import dev.sledlens.binary.Section;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Cursor;
import dev.sledlens.text.Escapes;
import dev.sledlens.text.Fault;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** Finds the file that {@code objcopy --only-keep-debug} split from an ELF binary, by debug link or build ID. */
final class SeparateDebugFile implements DebugFileSearch.CandidateCheck {
    private static final int CHUNK = 256 * 1024;

    /** Two whole build IDs would push the cure out of a pop-up. */
    private static final int SHOWN_DIGITS = 8;

    private record DebugLink(String name, long checksum) {}

    private final BinaryFile binary;
    private final @Nullable String buildId;
    private final @Nullable DebugLink link;

    private SeparateDebugFile(DebugFileSearch search) {
        this.binary = search.binary();
        this.buildId = binary.buildId();
        this.link = readLink(search);
    }

    static void find(DebugFileSearch search) {
        SeparateDebugFile wanted = new SeparateDebugFile(search);
        DebugFileSearch.OpenedFile found = search.first(wanted.candidates(search.places()), wanted, wanted.absence());
        if (found == null) {
            BinaryFile embedded = search.binary().embeddedDebugFile();
            if (embedded != null && embedded.hasDebugInfo()) {
                search.add(new DebugObject(embedded, null, AddressMap.IDENTITY));
            }
            return;
        }
        search.offerSymbols(found.file());
        if (found.file().hasDebugInfo()) {
            BinaryFile supplementary = SupplementaryFile.find(search, found.path(), found.file());
            search.add(new DebugObject(found.file(), supplementary, AddressMap.IDENTITY));
        }
    }

    private static @Nullable DebugLink readLink(DebugFileSearch search) {
        Section section = search.binary().section(".gnu_debuglink");
        if (section == null || !section.hasBytes()) {
            return null;
        }
        try {
            Cursor cursor = new Cursor(section.bytes(), search.binary().order());
            String name = cursor.string();
            return new DebugLink(name, cursor.seek((cursor.position() + 3) & -4).u32());
        } catch (BadInputException damaged) {
            search.report(damaged.fault());
            return null;
        }
    }

    private Set<Path> candidates(DebugFileLocations places) {
        Set<Path> paths = new LinkedHashSet<>();
        if (link != null) {
            paths.addAll(places.byName(link.name()));
        }
        if (buildId != null) {
            paths.addAll(places.byBuildId(buildId));
            paths.addAll(places.bySuffix(".debug"));
            paths.addAll(places.bySuffix(".dbg"));
            paths.addAll(places.bySuffix(""));
        }
        return paths;
    }

    private @Nullable Fault absence() {
        return link == null
                ? null
                : new Fault(
                        binary.name(),
                        "its debug file " + link.name() + " was not found",
                        "put it beside the binary, or add its folder to debugDirectories");
    }

    @Override
    public @Nullable String objection(BinaryFile candidate, ByteSource bytes) {
        String foreign = "is from another build than " + binary.name();
        String candidateId = candidate.buildId();
        if (buildId != null && candidateId != null) {
            if (!buildId.equals(candidateId)) {
                return foreign + " (build ID " + Escapes.clipped(candidateId, SHOWN_DIGITS) + ", not "
                        + Escapes.clipped(buildId, SHOWN_DIGITS) + ")";
            }
        } else if (link == null) {
            return foreign + " (it has no build ID)";
        } else if (checksum(bytes) != link.checksum()) {
            return foreign + " (its checksum is not the one in the debug link)";
        }
        boolean useful = candidate.hasDebugInfo() || candidate.symbolCount() > binary.symbolCount();
        return useful ? null : "has no debug information";
    }

    private static long checksum(ByteSource bytes) {
        CRC32 checksum = new CRC32();
        byte[] chunk = new byte[CHUNK];
        for (long offset = 0; offset < bytes.size(); offset += CHUNK) {
            int length = (int) Math.min(CHUNK, bytes.size() - offset);
            bytes.read(offset, chunk, 0, length);
            checksum.update(chunk, 0, length);
        }
        return checksum.getValue();
    }
}

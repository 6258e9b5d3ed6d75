package dev.sledlens.probes;

import dev.sledlens.binary.BinaryFile;
import dev.sledlens.binary.Section;
import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.model.ProbeSite;
import dev.sledlens.text.Fault;
import java.util.ArrayList;
import java.util.List;

/**
 * The static probes of a binary.
 *
 * @param sites in the order of the file, each once
 * @param problems a line for each part that could not be read, which names file, section and offset
 */
public record Probes(List<ProbeSite> sites, List<Fault> problems) {
    public static final Probes NONE = new Probes(List.of(), List.of());

    /** The most that is read of all probe sections together. HotSpot's 531 sites take 50 KB. */
    static final int MAX_BYTES = 8 << 20;

    private static final String SDT_SECTION = ".note.stapsdt";

    public Probes {
        sites = List.copyOf(sites);
        problems = List.copyOf(problems);
    }

    /** Looks at the section headers alone. */
    public static boolean isPresent(BinaryFile file) {
        return !probeSections(file).isEmpty();
    }

    /** Damage becomes a problem in the result, and costs only the provider or note that it lies in. */
    public static Probes read(BinaryFile file) {
        List<Section> sections = probeSections(file);
        if (sections.isEmpty()) {
            return NONE;
        }
        ProbeCollector collector = new ProbeCollector();
        SiteCheck loaded = new SiteCheck(file);
        long allowed = MAX_BYTES;
        for (Section section : sections) {
            try {
                ByteSource bytes = section.bytes();
                if (bytes.size() > allowed) {
                    throw new BadInputException(
                            bytes.name(), 0, "the probe sections exceed the limit of " + MAX_BYTES + " bytes");
                }
                allowed -= bytes.size();
                // The readers jump about, and the sections are small.
                ByteSource copy = ByteSource.of(bytes.name(), bytes.bytes(0, (int) bytes.size()));
                if (section.name().equals(SDT_SECTION)) {
                    new SdtNotes(file, loaded, copy).read(collector);
                } else {
                    new DofSection(copy, new DofAddresses(file, loaded, section)).read(collector);
                }
            } catch (BadInputException damage) {
                collector.report(damage);
            }
        }
        return collector.toProbes();
    }

    private static List<Section> probeSections(BinaryFile file) {
        boolean machO = file.format() == BinaryFile.Format.MACH_O;
        List<Section> found = new ArrayList<>();
        for (Section section : file.sections()) {
            String name = section.name();
            boolean named = machO ? name.startsWith("__dof_") : name.equals(SDT_SECTION) || name.equals(".SUNW_dof");
            if (named && section.hasBytes() && section.size() != 0) {
                found.add(section);
            }
        }
        return found;
    }
}

package dev.sledlens.overlay;

import dev.sledlens.model.CodeShape;
import dev.sledlens.model.FlagSource;
import dev.sledlens.model.SledDiagnosis;
import dev.sledlens.model.SledDiagnosis.Exclusion;
import dev.sledlens.model.UnusableDatabase;
import dev.sledlens.text.Escapes;
import dev.sledlens.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Words a diagnosis: a proved cause as a fact, and otherwise each cause that remains, likeliest first. */
final class ExclusionText {
    private static final int MAX_ENTRY = 60;

    private final SledDiagnosis diagnosis;
    private final long bytes;
    private final boolean rust;

    ExclusionText(SledDiagnosis diagnosis, long bytes, boolean rust) {
        this.diagnosis = diagnosis;
        this.bytes = bytes;
        this.rust = rust;
    }

    /** {@code markedAlways} says that the source has the attribute that overrides lists, groups and the threshold. */
    Reason reason(boolean markedAlways) {
        List<Exclusion> causes = new ArrayList<>(diagnosis.exclusions());
        if (markedAlways && causes.contains(Exclusion.NO_FLAG)) {
            causes.retainAll(List.of(Exclusion.NO_FLAG));
        }
        if (rust && causes.size() > 1) {
            // rustc has no attribute and no list.
            causes.remove(Exclusion.ATTRIBUTE_OR_LIST);
        }
        Exclusion first = causes.get(0);
        List<Exclusion> others = causes.subList(1, causes.size());
        List<String> advice = new ArrayList<>(List.of(cure(first) + databaseFault()));
        if (!others.isEmpty()) {
            advice.add(
                    (diagnosis.proved() ? "That alone is not enough. It is also:" : "Or else, likeliest first, it is:")
                            + others.stream()
                                    .map(other -> "\n- " + label(other) + ". " + cure(other))
                                    .collect(Collectors.joining()));
        }
        if (first != Exclusion.ASSEMBLY && first != Exclusion.FOREIGN_COPY) {
            advice.add((codeEvidence() + flagEvidence()).strip());
        }
        return new Reason(summary(first, others), String.join("\n\n", advice).strip());
    }

    private String summary(Exclusion first, List<Exclusion> others) {
        boolean sized = first == Exclusion.THRESHOLD || first == Exclusion.ATTRIBUTE_OR_LIST;
        String text = (first == Exclusion.NEVER_LIST ? "on a never list (" + entry() + ")" : label(first))
                + (sized ? " (" + Words.count(bytes, "byte") + ")" : "");
        if (diagnosis.proved()) {
            return text;
        }
        return "probably " + text + (others.isEmpty() ? "" : rival(first, others.get(0)));
    }

    /** The second cause, for the lens. A small function is under the threshold, whatever list it may be on too. */
    private String rival(Exclusion first, Exclusion second) {
        return switch (second) {
            case NO_FLAG -> ", or its file lacks " + flag();
            case ATTRIBUTE_OR_LIST -> first == Exclusion.THRESHOLD ? "" : ", or on a never list";
            case THRESHOLD -> isSmall() ? ", or under the threshold" : "";
            default -> ", or " + label(second);
        };
    }

    private String label(Exclusion cause) {
        return switch (cause) {
            case ASSEMBLY -> "written in assembly";
            case FOREIGN_COPY -> "linked from a file without debug information";
            case NO_FLAG -> "compiled without " + flag();
            case BUNDLE -> "turned off by -fxray-instrumentation-bundle";
            case NEVER_LIST -> "on a never list";
            case FUNCTION_GROUP -> "outside the selected function group";
            case ATTRIBUTE_OR_LIST ->
                rust ? "excluded by the options of " + flag() : "excluded by an attribute or a list";
            case THRESHOLD -> isSmall() ? "under the instruction threshold" : "under a raised instruction threshold";
            case IGNORED_LOOP -> "too small for " + (rust ? "ignore-loops" : "-fxray-ignore-loops");
        };
    }

    private String cure(Exclusion cause) {
        String always = rust ? "Build with `-Z instrument-xray=always`" : "Mark it `xray_always_instrument`";
        return switch (cause) {
            case ASSEMBLY -> "Only a compiler makes sleds. Trace a function that calls it.";
            case FOREIGN_COPY ->
                "The linker keeps the first copy of an inline function, and that one has no sleds. Compile the file or"
                        + " library that has it with `-g " + flag() + "`, or link it later.";
            case NO_FLAG ->
                rust
                        ? "Build its crate with `-Z instrument-xray=always`."
                        : "Compile " + unitToCompile() + " with `-fxray-instrument`.";
            case BUNDLE -> "Add `function` to `-fxray-instrumentation-bundle`.";
            case NEVER_LIST -> always + ", or remove the entry at " + Escapes.code(diagnosis.listEntry()) + ".";
            case FUNCTION_GROUP -> always + ", or build without `-fxray-function-groups`.";
            case ATTRIBUTE_OR_LIST ->
                rust
                        ? always + "."
                        : "Look for `xray_never_instrument` on a declaration or in a macro"
                                + (hasReadLists() ? "." : ", and for an entry under `[never]` in `-fxray-attr-list`.");
            case THRESHOLD ->
                always + (rust ? "" : ", or lower `-fxray-instruction-threshold`")
                        + (diagnosis.flags() == null ? ": by default it" : ": it") + " takes "
                        + Words.count(diagnosis.threshold(), "machine instruction") + " or a loop to get sleds.";
            case IGNORED_LOOP ->
                always + (rust ? "" : ", or build without `-fxray-ignore-loops`") + ": its loop does not count then.";
        };
    }

    private String unitToCompile() {
        return diagnosis.includer().isEmpty()
                ? "the file"
                : Escapes.code(diagnosis.includer()) + ", whose copy of it the binary has,";
    }

    /** It goes with the cure, which is all that {@code check} and the editor's warning show. */
    private String databaseFault() {
        UnusableDatabase database = diagnosis.unusableDatabase();
        return database == null || rust
                ? ""
                : " Its flags would tell more, but " + Escapes.code(database.name()) + " " + database.fault() + ".";
    }

    private String codeEvidence() {
        CodeShape code = diagnosis.code();
        if (code == null) {
            return "";
        }
        String loop = code.hasLoop() ? " and a loop" : code.jumpsBack() ? "" : " and no loop";
        return "Its code has " + Words.count(code.instructions(), "instruction") + loop + ". ";
    }

    private String flagEvidence() {
        FlagSource flags = diagnosis.flags();
        if (flags == null) {
            return rust || diagnosis.unusableDatabase() != null
                    ? ""
                    : "Its flags are unknown: `-grecord-command-line`, or this build's `compile_commands.json`, would tell them.";
        }
        String source = flags.database() == null
                ? "Its flags are recorded in the binary"
                : "Its flags are from " + Escapes.code(flags.database());
        if (!flags.ofThisBuild()) {
            return source + ", which is of another build folder.";
        }
        if (flags.newerFile() != null) {
            return source + ", but " + Escapes.code(flags.newerFile()) + " is newer than the binary.";
        }
        return flags.unreadableFile() == null
                ? source + "."
                : source + ", but " + Escapes.code(flags.unreadableFile()) + " could not be read.";
    }

    private boolean hasReadLists() {
        return diagnosis.flags() != null && diagnosis.flags().isReliable();
    }

    private boolean isSmall() {
        return SledDiagnosis.isUnder(diagnosis.threshold(), diagnosis.code(), bytes);
    }

    private String flag() {
        return rust ? "-Z instrument-xray" : "-fxray-instrument";
    }

    /** Without the list's folder, for which a lens has no room. */
    private String entry() {
        String entry = diagnosis.listEntry();
        return Escapes.message(Escapes.clipped(entry.substring(entry.lastIndexOf('/') + 1), MAX_ENTRY));
    }
}

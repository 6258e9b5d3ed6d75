package dev.sledlens.program;

import dev.sledlens.binary.BinaryFile;
import dev.sledlens.binary.BinaryFiles;
import dev.sledlens.binary.Section;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.FileSet;
import dev.sledlens.bytes.Lazy;
import dev.sledlens.bytes.Progress;
import dev.sledlens.debugfile.DebugObject;
import dev.sledlens.debugfile.SplitFiles;
import dev.sledlens.dwarf.Dwarf;
import dev.sledlens.dwarf.DwarfInput;
import dev.sledlens.dwarf.SplitInputs;
import dev.sledlens.dwarf.Unit;
import java.nio.ByteOrder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Hands a program's debug files to the DWARF reader, which knows no containers. */
final class DwarfFiles implements SplitInputs {
    private final OpenBinary files;
    private final Lazy<SplitFiles> splitFiles = new Lazy<>();
    private final Lazy<Optional<DwarfInput>> dwp = new Lazy<>();

    DwarfFiles(OpenBinary files) {
        this.files = files;
    }

    List<LinkedUnit> readUnits(Progress progress) {
        List<LinkedUnit> units = new ArrayList<>();
        List<DebugObject> objects = files.debugFiles.objects();
        Progress withinObject = objects.size() == 1 ? progress : Progress.NONE;
        for (int i = 0; i < objects.size(); i++) {
            progress.report(i, objects.size());
            DebugObject object = objects.get(i);
            BinaryFile shared = object.supplementary();
            Dwarf supplement =
                    shared == null ? null : new Dwarf(new Input(shared), null, null, files::report, Progress.NONE);
            for (Unit unit :
                    new Dwarf(new Input(object.file()), supplement, this, files::report, withinObject).units()) {
                units.add(new LinkedUnit(units.size(), unit, object.addresses()));
            }
        }
        return units;
    }

    List<Path> packagePaths() {
        return splitFiles().packagePaths();
    }

    @Override
    public @Nullable DwarfInput findPackage() {
        return dwp.get(() -> files.orElse(
                                () -> Optional.ofNullable(splitFiles().findPackage()), Optional.<BinaryFile>empty())
                        .map(Input::new))
                .orElse(null);
    }

    @Override
    public List<DwarfInput> findObjects(String dwoName, String compilationFolder) {
        List<DwarfInput> inputs = new ArrayList<>();
        for (Path path : splitFiles().candidates(dwoName, compilationFolder)) {
            inputs.add(new Input(BinaryFiles.open(FileSet.borrow(path))));
        }
        return inputs;
    }

    private SplitFiles splitFiles() {
        return splitFiles.get(
                () -> new SplitFiles(files.source.binary(), files.source.debugDirectories(), files.opened));
    }

    private static final class Input implements DwarfInput {
        private final BinaryFile file;

        Input(BinaryFile file) {
            this.file = file;
        }

        @Override
        public String name() {
            return file.name();
        }

        @Override
        public ByteOrder order() {
            return file.order();
        }

        @Override
        public List<ByteSource> sections(String name) {
            List<ByteSource> contents = new ArrayList<>();
            for (Section section : file.sections(name)) {
                contents.add(section.bytes());
            }
            return contents;
        }
    }
}

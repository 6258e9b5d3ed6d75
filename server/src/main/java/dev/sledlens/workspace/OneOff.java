package dev.sledlens.workspace;

import dev.sledlens.bytes.Progress;
import dev.sledlens.program.Program;
import dev.sledlens.program.ProgramFiles;
import dev.sledlens.settings.Settings;
import dev.sledlens.settings.SettingsProblem;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Loads once, with a folder's settings, for the command line. Nothing is watched. */
public final class OneOff {
    private static final int MAX_SCANS = 100;

    private final Folder folder;
    private final Settings settings;

    public OneOff(Path root) {
        folder = new Folder(root);
        settings = folder.readSettings();
    }

    /** What the server would load there. */
    public Snapshot everything() {
        Reloader reloader = new Reloader();
        reloader.configure(Map.of(folder.root, List.of()));
        List<Snapshot> loaded = new ArrayList<>();
        do {
            reloader.reload(false, Progress.NONE, loaded::add);
        } while (reloader.hasFoldersLeft() && loaded.size() < MAX_SCANS);
        return loaded.get(loaded.size() - 1);
    }

    /** A line for each fault in the settings file. */
    public List<String> settingsProblems() {
        return folder.settingsProblems().stream().map(SettingsProblem::describe).toList();
    }

    /** The files that the settings would load for a binary. */
    public ProgramFiles filesOf(Path binary) {
        return folder.wanted(binary).files();
    }

    public LoadedBinary adopt(Program program) {
        return LoadedBinary.of(
                new Build(program),
                String.valueOf(program.path().getFileName()),
                folder.root,
                settings,
                folder.wanted(program.path()).objectId());
    }

    /** The other libraries with sleds that the server would load there, or that lie near a binary. */
    public List<LoadedBinary> librariesBeside(Path given) {
        Path real = LocalFiles.real(given);
        Path beside = real.getParent();
        boolean here = !settings.binaries().isEmpty()
                || given.toAbsolutePath().normalize().startsWith(folder.root);
        Folder searched = here || beside == null ? folder : new Folder(beside);
        return new Loader(Snapshot.EMPTY, false, Progress.NONE)
                .load(List.of(searched.survey(Set.of(), Progress.NONE))).binaries().stream()
                        .filter(binary -> binary.program().isLibrary()
                                && binary.program().table().functionCount() > 0)
                        .filter(binary ->
                                !LocalFiles.real(binary.program().path()).equals(real))
                        .toList();
    }

    /** The files under the folder that hold a binary's functions or probes. */
    public List<Path> sourcesOf(LoadedBinary binary) {
        Path root = LocalFiles.real(folder.root);
        return binary.program().sources().filesWithCode().stream()
                .flatMap(file -> Stream.ofNullable(binary.paths().localFile(file)))
                .filter(file -> file.startsWith(root))
                .map(binary.paths()::asInWorkspace)
                .distinct()
                .sorted()
                .toList();
    }

    /** The snapshot with all its problems, for which every unit is read and its file looked for. */
    public Snapshot checked(Snapshot snapshot) {
        Snapshot checked = snapshot;
        for (LoadedBinary binary : snapshot.binaries()) {
            binary.program().sources().check(Progress.NONE);
            for (Problem problem : Review.ofParts(binary, folder.root)) {
                checked = checked.withProblem(problem);
            }
        }
        return checked;
    }

    /** Why a binary may show or trace nothing. */
    public List<Problem> review(LoadedBinary binary) {
        return Review.of(binary, folder.root);
    }
}

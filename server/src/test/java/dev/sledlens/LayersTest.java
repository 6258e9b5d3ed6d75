package dev.sledlens;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The rules of docs/architecture.md that a machine can check. */
class LayersTest {
    private static final List<String> LAYERS = List.of(
            "bytes",
            "text",
            "demangle",
            "source",
            "model",
            "binary",
            "debugfile",
            "dwarf",
            "xray",
            "profile",
            "trace",
            "probes",
            "settings",
            "discovery",
            "program",
            "workspace",
            "overlay",
            "lsp",
            "cli");

    private static final JavaClasses SERVER = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.sledlens");

    private static String[] packages(List<String> layers) {
        return layers.stream().map(layer -> "dev.sledlens." + layer).toArray(String[]::new);
    }

    private static void forbid(List<String> users, String... used) {
        noClasses()
                .that()
                .resideInAnyPackage(packages(users))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(used)
                .check(SERVER);
    }

    @Test
    void aPackageUsesOnlyThoseBeforeIt() {
        classes().should().resideInAnyPackage(packages(LAYERS)).check(SERVER);
        for (int i = 1; i < LAYERS.size(); i++) {
            forbid(LAYERS.subList(0, i), packages(LAYERS.subList(i, i + 1)));
        }
    }

    @Test
    void dwarfKnowsNoContainer() {
        forbid(List.of("dwarf"), "dev.sledlens.binary", "dev.sledlens.debugfile");
    }

    @Test
    void sledsAndProbesKnowNoSourceFiles() {
        forbid(List.of("xray", "profile", "trace", "probes"), "dev.sledlens.dwarf", "dev.sledlens.source");
    }

    @Test
    void onlyLspKnowsTheProtocol() {
        forbid(LAYERS.stream().filter(layer -> !layer.equals("lsp")).toList(), "org.eclipse.lsp4j..");
    }

    @Test
    void theOverlayOpensNoFiles() {
        noClasses()
                .that()
                .resideInAPackage("dev.sledlens.overlay")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Files.class, FileChannel.class)
                .check(SERVER);
    }

    @Test
    void noOtherProgramIsStarted() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(ProcessBuilder.class, Process.class)
                .check(SERVER);
    }

    @Test
    void noFileIsMapped() {
        noClasses()
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(FileChannel.MapMode.class)
                .check(SERVER);
    }
}

package dev.sledlens;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.sledlens.testing.TestData;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

/** The rules of docs/architecture.md that a machine can check. */
class LayersTest {
    private static final int MAX_CYCLE = 8;

    private static final List<String> LAYERS = List.of(
            "desugar",
            "text",
            "bytes",
            "demangle",
            "source",
            "model",
            "binary",
            "debugfile",
            "dwarf",
            "machinecode",
            "attach",
            "mechanism",
            "xray",
            "probes",
            "patchable",
            "mcount",
            "instrumentfunctions",
            "kernel",
            "uprobe",
            "profile",
            "trace",
            "stored",
            "record",
            "settings",
            "discovery",
            "documents",
            "sourcemap",
            "compileflags",
            "program",
            "functions",
            "builddiff",
            "view",
            "builds",
            "attribution",
            "comparison",
            "snapshot",
            "workspace",
            "overlay",
            "export",
            "lsp",
            "cli");

    private static final List<String> MECHANISMS =
            List.of("xray", "probes", "patchable", "mcount", "instrumentfunctions", "kernel", "uprobe");

    private static final JavaClasses SERVER = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.sledlens");

    private static String[] packages(List<String> layers) {
        return layers.stream().map(layer -> "dev.sledlens." + layer + "..").toArray(String[]::new);
    }

    private static List<String> allBut(String... layers) {
        return LAYERS.stream().filter(layer -> !List.of(layers).contains(layer)).toList();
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
        forbid(List.of("dwarf"), packages(List.of("binary", "debugfile")));
    }

    @Test
    void mechanismsAndLogFormatsKnowNoSourceFiles() {
        forbid(MECHANISMS, packages(List.of("dwarf", "source")));
        forbid(List.of("mechanism", "trace"), packages(List.of("dwarf", "source")));
    }

    @Test
    void thePathToALensKnowsNoMechanism() {
        forbid(List.of("functions", "builddiff", "snapshot", "workspace", "lsp"), packages(MECHANISMS));
    }

    @Test
    void documentsAndPathsKnowNoBinary() {
        forbid(List.of("documents", "sourcemap"), packages(List.of("binary", "debugfile", "dwarf", "mechanism")));
    }

    @Test
    void theOverlayAndItsRecordsImportNoReader() {
        forbid(
                List.of("overlay", "view"),
                packages(allBut("text", "source", "model", "profile", "settings", "view", "overlay")));
    }

    @Test
    void theServerAsksOnlyTheWorkspace() {
        forbid(List.of("lsp"), packages(List.of("binary", "dwarf", "program", "functions", "builddiff", "builds")));
    }

    @Test
    void onlyLspKnowsTheProtocol() {
        forbid(allBut("lsp"), "org.eclipse.lsp4j..");
    }

    @Test
    void theOverlayAndItsRecordsOpenNoFiles() {
        noClasses()
                .that()
                .resideInAnyPackage(packages(List.of("model", "view", "overlay")))
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Files.class, FileChannel.class)
                .check(SERVER);
    }

    @Test
    void onlyTheCommandLineRecords() {
        forbid(
                LAYERS.stream()
                        .filter(layer -> !List.of("record", "cli").contains(layer))
                        .toList(),
                "dev.sledlens.record");
    }

    @Test
    void onlyRecordingStartsAnotherProgram() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.sledlens.record")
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

    @Test
    void eachPackageIsDescribedInPlaceAndOnTheArchitecturePage() throws IOException {
        String page = Files.readString(TestData.REPOSITORY.resolve("docs/architecture.md"));
        for (String layer : LAYERS) {
            assertThat(Path.of("src/main/java/dev/sledlens", layer, "package-info.java"))
                    .content()
                    .startsWith("/**");
            assertThat(page).contains("`" + layer + "`");
        }
    }

    @Test
    void noClassNameMeansTwoThings() {
        assertThat(uses().keySet().stream().map(name -> name.substring(name.lastIndexOf('.') + 1)))
                .doesNotHaveDuplicates();
    }

    /** A grammar is recursive, and so are the demangler's parsers. */
    @Test
    void outsideTheDemanglerCyclesAreSmall() {
        Map<String, Set<String>> uses = uses();
        Map<String, Set<String>> reached = new HashMap<>();
        uses.keySet().forEach(name -> reached.put(name, reachedFrom(name, uses)));
        reached.forEach((name, others) -> {
            if (!name.startsWith("dev.sledlens.demangle.")) {
                assertThat(others.stream().filter(other -> reached.get(other).contains(name)))
                        .hasSizeLessThanOrEqualTo(MAX_CYCLE);
            }
        });
    }

    private static Set<String> reachedFrom(String start, Map<String, Set<String>> uses) {
        Set<String> reached = new TreeSet<>();
        for (Deque<String> open = new ArrayDeque<>(List.of(start)); !open.isEmpty(); ) {
            uses.get(open.pop()).stream().filter(reached::add).forEach(open::push);
        }
        return reached;
    }

    /** For each top-level class of the server, those that it or its nested classes use. */
    private static Map<String, Set<String>> uses() {
        Map<String, Set<String>> uses = new HashMap<>();
        for (JavaClass type : SERVER) {
            if (!type.getSimpleName().equals("package-info")) {
                Set<String> used = uses.computeIfAbsent(topLevel(type), name -> new HashSet<>());
                type.getDirectDependenciesFromSelf().forEach(each -> used.add(topLevel(each.getTargetClass())));
            }
        }
        uses.values().forEach(used -> used.retainAll(uses.keySet()));
        return uses;
    }

    private static String topLevel(JavaClass type) {
        return type.getBaseComponentType().getName().replaceFirst("\\$.*", "");
    }
}

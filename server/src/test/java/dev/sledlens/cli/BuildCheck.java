package dev.sledlens.cli;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.sledlens.bytes.Progress;
import dev.sledlens.documents.Document;
import dev.sledlens.documents.Documents;
import dev.sledlens.overlay.Hints;
import dev.sledlens.overlay.Hovers;
import dev.sledlens.overlay.Lens;
import dev.sledlens.overlay.Lenses;
import dev.sledlens.overlay.SearchResult;
import dev.sledlens.snapshot.AnnotatedFile;
import dev.sledlens.snapshot.AnnotatedFiles;
import dev.sledlens.snapshot.Snapshot;
import dev.sledlens.snapshot.SnapshotReader;
import dev.sledlens.workspace.OneShotWorkspace;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Compares the lenses, the list and the status of a built case with what its script noted. */
final class BuildCheck {
    private static final String MARK = "  //: ";

    private final Path folder;
    private final Path root;
    private final List<BuildAnswer> answers;
    private final Map<String, AnnotatedFile> overlays = new TreeMap<>();

    private BuildCheck(Path folder) throws IOException {
        this.folder = folder;
        root = folder.resolve(noted("opened.txt").stream().findFirst().orElse("work"));
        answers = noted("answers.tsv").stream().map(BuildAnswer::parse).toList();
    }

    static void verify(Path folder) throws IOException {
        BuildCheck check = new BuildCheck(folder);
        Snapshot snapshot = OneShotWorkspace.loadAll(check.root);
        try {
            check.openSources(snapshot);
            check.status();
            check.lenses();
            check.hints();
            check.answers.stream().map(BuildAnswer::binary).distinct().forEach(check::list);
            check.foldedIds();
            check.packedIds(snapshot);
        } finally {
            snapshot.release();
        }
    }

    private void openSources(Snapshot snapshot) throws IOException {
        try (Stream<Path> files = Files.walk(root, FileVisitOption.FOLLOW_LINKS)) {
            files.filter(file -> file.toString().matches(".*\\.(c|cpp|h|m|rs)") && !Files.isSymbolicLink(file))
                    .forEach(file -> overlays.put(
                            root.relativize(file).toString(),
                            new AnnotatedFile(snapshot, Document.read(file), Progress.NONE)));
        }
    }

    private void status() throws IOException {
        // The Rust cases are linked by rustc alone, and are rightly told that they lack the runtime.
        String status = run("status").replaceAll("warning: .*no XRay runtime.*RUSTFLAGS\n", "");
        List<String> reasons = noted("says.txt");
        if (reasons.isEmpty()) {
            assertThat(answers).as("a case has answers or reasons").isNotEmpty();
            assertThat(status).doesNotContain("warning: ", "error: ", "note: ");
        } else {
            assertThat(status).contains(reasons);
        }
    }

    /** Every function has its lens, no other line has one with an ID, and "no sleds" stands only on definitions. */
    private void lenses() {
        List<String> expected = new ArrayList<>();
        answers.stream()
                .filter(answer -> !answer.place().equals("-"))
                .collect(groupingBy(BuildAnswer::place))
                .forEach((place, functions) -> expected.add(place + " " + BuildAnswer.title(functions)));
        List<String> shown = new ArrayList<>();
        overlays.forEach((file, overlay) -> {
            for (Lens lens : Lenses.of(overlay.view())) {
                boolean onDefinition = overlay.view().text().line(lens.line()).contains(MARK);
                if (!(lens.title().startsWith("XRay: no sleds") && (onDefinition || file.endsWith("support.c")))) {
                    shown.add(file + ":" + (lens.line() + 1) + " " + lens.title());
                }
            }
        });
        assertSame("lenses", shown, expected);
    }

    private void hints() {
        List<String> shown = new ArrayList<>();
        overlays.forEach((file, overlay) -> Hints.of(
                        overlay.innerSites(Progress.NONE),
                        List.of(),
                        overlay.view().text())
                .forEach(hint -> shown.add(file + ":" + (hint.line() + 1))));
        assertSame(
                "hints",
                shown,
                answers.stream().flatMap(BuildAnswer::exitPlaces).distinct().toList());
    }

    /** The list has a row for each ID, so of functions folded into one code it need only have one. */
    private void list(String binary) {
        List<String> listed = new ArrayList<>();
        run("list", "--json", binary).lines().forEach(line -> listed.add(row(JsonParser.parseString(line))));
        List<String> missing = new ArrayList<>();
        for (BuildAnswer answer : answers) {
            boolean found = answers.stream().filter(answer::hasIdOf).anyMatch(same -> listed.stream()
                    .anyMatch(row -> row.startsWith(same.row())));
            if (answer.binary().equals(binary) && !found) {
                missing.add(answer.row());
            }
        }
        assertThat(listed.stream().filter(row -> !row.startsWith("-"))).doesNotHaveDuplicates();
        assertThat(missing).as("missing from\n%s\n", String.join("\n", listed)).isEmpty();
    }

    private static String row(JsonElement json) {
        JsonObject function = json.getAsJsonObject();
        List<String> sleds = new ArrayList<>();
        for (JsonElement sled : function.getAsJsonArray("sleds")) {
            sleds.add(text(sled.getAsJsonObject(), "kind", "") + ":" + text(sled.getAsJsonObject(), "line", "0"));
        }
        String place = text(function, "file", "-").replaceAll(".*/", "")
                + (function.get("line").isJsonNull() ? "" : ":" + function.get("line"));
        return text(function, "id", "-") + " " + text(function, "address", "-") + " " + place + " " + sleds + " "
                + text(function, "name", "");
    }

    /** The program printed each function's name, the ID that a handler got, and those that give its address. */
    private void foldedIds() throws IOException {
        for (String line : noted("runtime.tsv")) {
            String[] cells = line.split("\t", -1);
            String hover = hover(cells[0]);
            String id = found("\\*\\*XRay (#\\d+)", hover, null);
            assertThat(id).as(hover).isEqualTo("#" + cells[1]);
            assertThat(found("`__xray_function_address` use (.*)\\.", hover, id).split(" or "))
                    .as(hover)
                    .isSubsetOf(cells[2].split(" "));
        }
    }

    /** The program printed each function's name and the ID that a handler got. */
    private void packedIds(Snapshot snapshot) throws IOException {
        SnapshotReader reader =
                new SnapshotReader(snapshot, new AnnotatedFiles(new Documents(Runnable::run)), Progress.NONE);
        for (String line : noted("packed.tsv")) {
            String[] cells = line.split("\t", -1);
            assertThat(hover(cells[0])).containsPattern("#" + cells[1] + "\\b");
            assertThat(run("list", "build/app", "--id", cells[1])).contains("  " + cells[0] + "  ");
            List<String> found = SearchResult.of(reader.search("#" + cells[1])).stream()
                    .map(SearchResult::name)
                    .toList();
            assertThat(found).anyMatch(name -> name.endsWith(" " + cells[0]));
            if (Files.exists(root.resolve(".sledlens.yaml")) && Integer.parseInt(cells[1]) >= 1 << 24) {
                assertThat(found).as("objectId leaves one candidate").hasSize(1);
            }
        }
    }

    private String hover(String function) {
        for (AnnotatedFile overlay : overlays.values()) {
            for (Lens lens : Lenses.of(overlay.view())) {
                int column = overlay.view().text().line(lens.line()).indexOf("int " + function + "(");
                if (column >= 0) {
                    return Hovers.markdown(overlay.hover(lens.line(), column + "int ".length()), null, Path::toString);
                }
            }
        }
        throw new AssertionError(function + " has no lens");
    }

    private static void assertSame(String what, List<String> actual, List<String> expected) {
        List<String> differences = new ArrayList<>();
        expected.stream().filter(row -> !actual.contains(row)).forEach(row -> differences.add("\nmissing " + row));
        actual.stream().filter(row -> !expected.contains(row)).forEach(row -> differences.add("\nwrong   " + row));
        assertThat(differences).as(what).isEmpty();
        assertThat(actual).as(what).hasSameSizeAs(expected);
    }

    private static String found(String pattern, String text, String otherwise) {
        Matcher matcher = Pattern.compile(pattern).matcher(text);
        return matcher.find() ? matcher.group(1) : otherwise;
    }

    private static String text(JsonObject object, String key, String ifNull) {
        return object.get(key).isJsonNull() ? ifNull : object.get(key).getAsString();
    }

    private String run(String... arguments) {
        Call call = Call.in(root, arguments);
        assertThat(call.status()).as(call.out() + call.errors()).isZero();
        return call.out();
    }

    private List<String> noted(String name) throws IOException {
        Path file = folder.resolve(name);
        return Files.exists(file) ? Files.readAllLines(file) : List.of();
    }
}

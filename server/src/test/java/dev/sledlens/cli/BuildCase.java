package dev.sledlens.cli;

import dev.sledlens.testing.Shell;
import dev.sledlens.testing.TestData;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A row of testdata/builds/cases.txt. */
record BuildCase(String name, boolean stored, String script) {
    static List<BuildCase> all() {
        String table = String.join("\n", TestData.lines("builds/cases.txt")).replaceAll("(?m)^#.*", "");
        List<BuildCase> cases = new ArrayList<>();
        for (String row : table.strip().split("\n+(?=[* ] \\S)", -1)) {
            String[] cells = row.substring(2).split(" +", 2);
            cases.add(new BuildCase(cells[0], row.startsWith("*"), cells[1]));
        }
        return cases;
    }

    /** Runs the script in the subfolder "work". What must hold of the result is left in the folder itself. */
    void build(Path folder) throws IOException {
        Shell.run(copySources(folder), ". '" + TestData.path("builds/steps.sh") + "'\n" + script);
    }

    /** Lays out the stored result as {@link #build} would. */
    void restore(Path folder) throws IOException {
        if (name.startsWith("rust")) {
            TestData.copy("builds/rust", folder.resolve("work"));
        } else {
            copySources(folder);
        }
        TestData.copy("builds/stored/" + name, folder);
    }

    private static Path copySources(Path folder) throws IOException {
        TestData.copy("builds/src", folder.resolve("work/src"));
        TestData.copy("builds/include", folder.resolve("work/include"));
        return folder.resolve("work");
    }

    @Override
    public String toString() {
        return name;
    }
}

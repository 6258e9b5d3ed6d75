package dev.sledlens.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.sledlens.settings.SettingsLoader;
import dev.sledlens.settings.SettingsProblem;
import java.nio.file.Path;
import java.util.List;

/** The text of a settings file. Every problem must lie inside it, or an editor could not show it. */
final class SettingsTarget implements FuzzTarget {
    private static final String BLOCKS =
            """
            binaries: # programs
              - build/{a,b}/**/lib[a-z]?.so
              - path: &app ~/app
                objectId: 0x1
                map: "out/\\u00e9.yaml"
                arch: arm64
            sourceMap:
              ? 'C:\\ci'
              : *app
            traces: >-
              ${workspaceFolder}/log.*
            """;
    private static final String FLOW =
            "%YAML 1.1\r\n--- !!map\r\n{debugDirectories: [/a, 🛷], noSledLenses: all, inlayHints: no}\r\n...\r\n";

    @Override
    public List<byte[]> seeds() {
        return List.of(BLOCKS.getBytes(UTF_8), FLOW.getBytes(UTF_8));
    }

    @Override
    public void parse(byte[] input) {
        String text = new String(input, UTF_8);
        String[] lines = text.split("\r\n|\r|\n", -1);
        for (SettingsProblem problem : SettingsLoader.check(Path.of("/workspace"), text)) {
            if (problem.column() > problem.endColumn() || problem.endColumn() > lines[problem.line()].length()) {
                throw new AssertionError(problem + " lies outside its line");
            }
        }
    }
}

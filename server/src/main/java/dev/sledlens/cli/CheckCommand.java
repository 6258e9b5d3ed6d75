package dev.sledlens.cli;

import dev.sledlens.builds.BinaryDiagnostics;
import dev.sledlens.builds.LoadedBinary;
import dev.sledlens.model.Instrumentation;
import dev.sledlens.overlay.CheckText;
import dev.sledlens.settings.SettingsLoader;
import dev.sledlens.snapshot.RequiredCheck;
import dev.sledlens.text.Escapes;
import dev.sledlens.view.CheckView;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "check", description = "Exit with 1 unless each named function is instrumented.")
final class CheckCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "BINARY", description = BINARY)
    Path binary = UNSET;

    @Parameters(
            index = "1..*",
            paramLabel = "FUNCTION",
            description = "A whole qualified name, with or without parameters, a linkage name, or a glob."
                    + " Default: the setting required.")
    List<String> functions = new ArrayList<>();

    @Option(names = "--json", description = "Write one object a line.")
    boolean json;

    @Mixin
    InputOptions options = new InputOptions();

    @Spec
    @Nullable
    CommandSpec spec;

    @Override
    int run() {
        List<String> patterns = functions.isEmpty() ? workspace().required() : functions;
        if (patterns.isEmpty()) {
            throw new ParameterException(
                    Objects.requireNonNull(spec).commandLine(),
                    "nothing to check: name a function, or list some under required in " + SettingsLoader.FILE_NAME);
        }
        workspace().leaveOutUprobes();
        LoadedBinary loaded = load(binary, options, true);
        CheckView check = RequiredCheck.of(loaded, patterns);
        if (json) {
            check.functions().forEach(function -> terminal().println(json(function)));
            check.unmatched().forEach(pattern -> terminal().println(json(pattern)));
        } else {
            print(check);
        }
        BinaryDiagnostics.ofCheck(loaded.program())
                .forEach(problem -> terminal().warn(problem.text()));
        return check.failures() > 0 ? Failures.UNUSABLE_INPUT : 0;
    }

    /** As a compiler writes its errors, so that editors and CI logs link them. */
    private void print(CheckView check) {
        String inBinary = Escapes.plain(binary.toString());
        for (CheckView.Checked function : check.functions()) {
            if (!function.passes()) {
                String file = file(function);
                String place = file == null ? inBinary : Escapes.plain(file) + ":" + function.line();
                terminal().println(place + ": error: " + String.join("\n  ", CheckText.failure(function)));
            }
        }
        check.unmatched().forEach(pattern -> terminal().println(inBinary + ": error: " + CheckText.failure(pattern)));
        terminal().println(CheckText.summary(check));
    }

    private @Nullable String file(CheckView.Checked function) {
        String file = function.file();
        return file == null ? null : parent().shown(Path.of(file)).toString();
    }

    private String json(CheckView.Checked function) {
        Instrumentation instrumentation = function.instrumentation();
        return JsonLines.object(row -> {
            row.name("pattern").value(function.pattern());
            row.name("instrumented").value(function.passes());
            row.name("name").value(function.name().demangled());
            row.name("symbol").value(function.name().symbol());
            row.name("file").value(file(function));
            row.name("line").value(function.file() == null ? null : Integer.valueOf(function.line()));
            row.name("mechanism").value(instrumentation == null ? null : instrumentation.mechanism());
            row.name("reason").value(CheckText.reason(function));
        });
    }

    private static String json(CheckView.Unmatched pattern) {
        return JsonLines.object(row -> {
            row.name("pattern").value(pattern.pattern());
            row.name("instrumented").value(false);
            for (String unknown : List.of("name", "symbol", "file", "line", "mechanism")) {
                row.name(unknown).nullValue();
            }
            row.name("reason").value("no such function");
            row.name("nearest").beginArray();
            for (String name : pattern.nearest()) {
                row.value(name);
            }
            row.endArray();
        });
    }
}

package dev.sledlens.trace;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Progress;
import dev.sledlens.profile.Profile;
import dev.sledlens.profile.ProfileBuilder;
import java.util.List;

/** Reads a log of any known format into a profile, in one pass. */
public final class TraceReader {
    private static final TraceFormat BASIC = new BasicFormat();
    private static final List<TraceFormat> FORMATS = List.of(BASIC, new FlightRecorderFormat());

    private TraceReader() {}

    /** A log that is empty, cut short or partly damaged gives what it holds, and a warning. */
    public static Profile read(ByteSource source, Progress progress) {
        LogWarnings warnings = new LogWarnings(source.name());
        ProfileBuilder builder = new ProfileBuilder(source.name());
        // Basic mode creates its file before it has anything to write.
        TraceFormat format = source.size() == 0 ? BASIC : formatOf(source);
        if (source.size() > 0) {
            format.read(source, builder, warnings, progress);
        }
        Profile profile = builder.finish();
        if (profile.ids().length == 0) {
            warnings.warn("the log has no calls; " + format.cureForEmptyLog());
        }
        if (profile.estimated() > 0) {
            warnings.warn(LogWarnings.count(profile.estimated(), "call")
                    + " left without an exit record, as by an exception or longjmp;"
                    + " each is timed to the exit of its caller, which may be much later");
        }
        return profile.withWarnings(warnings.finish(profile.records() > 0));
    }

    private static TraceFormat formatOf(ByteSource source) {
        byte[] start = source.bytes(0, (int) Math.min(source.size(), LogHeader.SIZE));
        return FORMATS.stream()
                .filter(format -> format.recognizes(start))
                .findFirst()
                .orElseThrow(() -> refusal(source.name(), new String(start, ISO_8859_1)));
    }

    private static BadInputException refusal(String name, String start) {
        if (start.startsWith("forpyarx") || start.startsWith("xrayprof")) {
            return new BadInputException(
                    name,
                    "this is a log of XRay's profiling mode, which has no single calls; record with"
                            + " xray_mode=xray-basic or xray-fdr");
        }
        if (start.startsWith("---") && start.contains("header:")) {
            return new BadInputException(
                    name, "this is the YAML of `llvm-xray convert`; use the log that the program wrote");
        }
        return new BadInputException(
                name,
                0,
                start.length() < LogHeader.SIZE
                        ? "not an XRay log, or cut short inside its 32-byte header"
                        : "not an XRay log");
    }
}

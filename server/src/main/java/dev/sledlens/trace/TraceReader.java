package dev.sledlens.trace;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.sledlens.bytes.BadInputException;
import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Progress;
import dev.sledlens.profile.CallSource;
import dev.sledlens.profile.LossReport;
import dev.sledlens.profile.Profile;
import dev.sledlens.profile.ProfileBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a log of any known format into a profile, in one pass. An instance follows one log as it grows. */
public final class TraceReader {
    private static final TraceFormat BASIC = new BasicFormat();
    private static final TraceFormat FLIGHT_RECORDER = new FlightRecorderFormat();
    private static final List<TraceFormat> FORMATS = List.of(BASIC, FLIGHT_RECORDER, new ChromeFormat());

    /** How much of a file tells its format. */
    private static final int START_SIZE = 256;

    /** A reading that can go on where it stopped. */
    private record Reading(LogExtent extent, TraceFormat format, LogDecoder decoder, ProfileBuilder builder) {}

    private final RecordingOptions options;
    private @Nullable Reading last;

    public TraceReader(RecordingOptions options) {
        this.options = options;
    }

    public static Profile read(ByteSource source, Progress progress) {
        return read(source, RecordingOptions.UNKNOWN, progress);
    }

    /** A log that is empty, cut short or partly damaged gives what it holds, and a warning. */
    public static Profile read(ByteSource source, RecordingOptions options, Progress progress) {
        return new TraceReader(options).update(source, progress);
    }

    /** Whether a file begins as the logs of XRay's runtime do. */
    public static boolean isXRayLog(ByteSource source) {
        byte[] start = startOf(source);
        return BASIC.recognizes(start) || FLIGHT_RECORDER.recognizes(start);
    }

    static boolean isBasicLog(ByteSource source) {
        return BASIC.recognizes(startOf(source));
    }

    /** The profile of the whole log. If it has only grown since the last call, only what was added is read. */
    public synchronized Profile update(ByteSource source, Progress progress) {
        Reading reading = last != null && last.extent.isStartOf(source) ? last : begin(source);
        // A reading that fails or is cancelled cannot go on.
        last = null;
        reading.decoder.read(source, progress);
        LogExtent extent = LogExtent.of(source);
        LossReport losses = new LossReport();
        LogWarnings warnings = new LogWarnings(source.name());
        reading.decoder.report(losses, warnings);
        Profile profile = reading.builder.build(losses, replayOf(extent, reading.format, options));
        if (profile.functions().isEmpty()) {
            warnings.add("the log has no calls; " + reading.format.cureForEmptyLog());
        }
        Profile result = warnings.addTo(profile);
        if (reading.decoder.canContinue()) {
            last = new Reading(extent, reading.format, reading.decoder, reading.builder);
        }
        return result;
    }

    private Reading begin(ByteSource source) {
        TraceFormat format = formatOf(source);
        ProfileBuilder builder = new ProfileBuilder(source.name());
        return new Reading(LogExtent.of(source), format, format.open(source, options, builder), builder);
    }

    private static CallSource replayOf(LogExtent extent, TraceFormat format, RecordingOptions options) {
        return (sink, progress) -> {
            LossReport losses = new LossReport();
            extent.readAgain(source -> {
                LogDecoder decoder = format.open(source, options, sink);
                decoder.read(source, progress);
                decoder.report(losses, new LogWarnings(source.name()));
            });
            return losses;
        };
    }

    private static byte[] startOf(ByteSource source) {
        return source.bytes(0, (int) Math.min(source.size(), START_SIZE));
    }

    private static TraceFormat formatOf(ByteSource source) {
        // Basic mode creates its file before it has anything to write.
        if (source.size() == 0) {
            return BASIC;
        }
        byte[] start = startOf(source);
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
        if (start.startsWith("\u001f\u008b")) {
            return new BadInputException(name, "this file is compressed; unpack it with gunzip");
        }
        if (start.startsWith("Ftrace!")) {
            return new BadInputException(name, "this is uftrace's own data; convert it with `uftrace dump --chrome`");
        }
        return new BadInputException(
                name,
                0,
                start.length() < LogHeader.SIZE
                        ? "not an XRay log, or cut short inside its 32-byte header"
                        : "not an XRay log");
    }
}

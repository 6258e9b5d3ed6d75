package dev.sledlens.trace;

import dev.sledlens.bytes.ByteSource;
import dev.sledlens.bytes.Progress;
import dev.sledlens.profile.CallSink;
import dev.sledlens.profile.Loss;
import dev.sledlens.profile.LossReport;
import dev.sledlens.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.OptionalDouble;

/** Reads a flight-recorder log, one buffer at a time. */
final class FlightLog implements LogDecoder {
    /** The runtime's usual buffer size. */
    private static final int WINDOW = 1 << 14;

    private static final double GIGAHERTZ = 1e9;

    private final LogHeader header;
    private final RecordingOptions options;
    private final CallSink sink;
    private final Damage damage;
    private final FlightRing ring;
    private final ThresholdEvidence threshold = new ThresholdEvidence();
    private final List<FlightBuffer> shortBuffers = new ArrayList<>();
    private OptionalDouble correctedRate = OptionalDouble.empty();

    FlightLog(String name, LogHeader header, RecordingOptions options, CallSink sink) {
        this.header = header;
        this.options = options;
        this.sink = sink;
        this.damage = new Damage(name);
        this.ring = new FlightRing(header.bufferSize());
    }

    @Override
    public void read(ByteSource source, Progress progress) {
        List<FlightBuffer> buffers = ring.putInOrder(FlightBuffer.findAll(source, header, damage, progress));
        if (options.ticksPerSecond() == null) {
            correctedRate = FlightClock.correctedRate(buffers, header.clockRate());
        }
        sink.clock(Objects.requireNonNullElse(options.ticksPerSecond(), correctedRate.orElse(header.clockRate())));
        FlightRecord record = new FlightRecord(source, header, WINDOW);
        long done = 0;
        for (FlightBuffer buffer : buffers) {
            progress.report(done, source.size());
            sink.thread(buffer.process, buffer.thread);
            read(buffer, record, source.size());
            done += buffer.end - buffer.start;
        }
    }

    @Override
    public void report(LossReport losses, LogWarnings warnings) {
        damage.report(losses, warnings);
        ring.report(losses);
        threshold.report(options, header.clockRate(), losses);
        if (correctedRate.isPresent()) {
            warnings.add(String.format(
                    Locale.ROOT,
                    "the header gives a clock of %.3f GHz, but the log's wall times show %.3f GHz; times use the latter",
                    header.clockRate() / GIGAHERTZ,
                    correctedRate.getAsDouble() / GIGAHERTZ));
        } else if (!header.hasClockRate() && options.ticksPerSecond() == null) {
            losses.everywhere(Loss.UNKNOWN_CLOCK);
        }
        shortBuffers.forEach(buffer -> losses.onThread(buffer.process, buffer.thread, Loss.DAMAGED));
        if (!shortBuffers.isEmpty()) {
            warnings.add("the last records of " + Words.count(shortBuffers.size(), "buffer")
                    + " are missing; the XRay runtime loses 16 bytes of a buffer for each typed event in it");
        }
    }

    private void read(FlightBuffer buffer, FlightRecord record, long logSize) {
        long time = 0;
        // The function that the last record entered, or 0, and whether the runtime could still take that record back.
        int entered = 0;
        boolean undoable = false;
        record.seek(buffer.start);
        for (long at = buffer.start; at < buffer.end; at = record.position()) {
            FlightRecord.RecordType type = record.next(buffer.end);
            switch (type) {
                case FUNCTION -> {
                    time += record.value;
                    if (FunctionRecord.isExit(record.kind)) {
                        if (record.id == entered && undoable) {
                            threshold.addLeafCall(record.value, true);
                        }
                        buffer.countExit();
                        sink.exit(record.id, time, record.kind == FunctionRecord.TAIL_EXIT);
                        entered = 0;
                    } else {
                        buffer.countEntry();
                        sink.enter(record.id, time);
                        entered = record.id;
                    }
                }
                case ARGUMENT -> {
                    if (entered != 0 && undoable) {
                        sink.argument(record.value);
                    }
                }
                case CUSTOM_EVENT, TYPED_EVENT -> {
                    time += record.value;
                    sink.event();
                }
                case NEW_CPU, TIME_WRAP -> time = record.value;
                case NEW_BUFFER, WALL_TIME, PROCESS -> {}
                case END_OF_BUFFER -> {
                    return;
                }
                case INCOMPLETE -> {
                    if (buffer.end < logSize) {
                        shortBuffers.add(buffer);
                    }
                    sink.gap();
                    return;
                }
                case BUFFER_EXTENTS, UNKNOWN -> {
                    damage.at(at, "not a record of a flight-recorder log");
                    sink.gap();
                    return;
                }
            }
            undoable = type == FlightRecord.RecordType.FUNCTION;
        }
    }
}

package dev.sledlens.trace;

import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import dev.sledlens.profile.ThreadCalls;
import dev.sledlens.trace.ChromeEvent.Phase;
import java.io.IOException;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the objects in the list of a Chrome trace's events. */
final class ChromeEventParser {
    /** Up to so many microseconds a double holds every nanosecond. Times since 1970 are longer. */
    private static final double EXACT_AS_DOUBLE = 1e12;

    /** The sum of two such times still fits a long, in nanoseconds. */
    private static final double MAX_MICROSECONDS = 4e15;

    private static final int MAX_DIGITS = 40;
    private static final Set<String> CALL_PHASES = Set.of("B", "E", "X");

    /** The first of the arguments that {@code uftrace record -A} logs, if it is an integer. */
    private static final Pattern FIRST_ARGUMENT = Pattern.compile("\\((?:0x(\\p{XDigit}{1,16})|(-?\\d{1,20}))[,)]");

    /** An event of a call that lacks a field, or has a wrong one. */
    static final class BadEventException extends Exception {
        private static final long serialVersionUID = 1;

        BadEventException(String cause) {
            super(cause, null, false, false);
        }
    }

    private final JsonReader json;
    private final ToIntFunction<String> functionIds;
    private long order;

    ChromeEventParser(JsonReader json, ToIntFunction<String> functionIds) {
        this.json = json;
        this.functionIds = functionIds;
    }

    /** Null for an event that is no part of a call. The whole event is consumed, also if it is bad. */
    @Nullable
    ChromeEvent next() throws IOException, BadEventException {
        if (json.peek() != JsonToken.BEGIN_OBJECT) {
            json.skipValue();
            throw new BadEventException("is not an object");
        }
        String phase = null;
        String name = null;
        String time = null;
        String duration = null;
        String process = null;
        String thread = null;
        Long argument = null;
        json.beginObject();
        while (json.hasNext()) {
            switch (json.nextName()) {
                case "ph" -> phase = scalar();
                case "name" -> name = scalar();
                case "ts" -> time = scalar();
                case "dur" -> duration = scalar();
                case "pid" -> process = scalar();
                case "tid" -> thread = scalar();
                case "args" -> argument = firstArgument();
                default -> json.skipValue();
            }
        }
        json.endObject();
        if (phase == null || !CALL_PHASES.contains(phase)) {
            return null;
        }
        if (time == null || (name == null && !phase.equals("E"))) {
            throw new BadEventException(time == null ? "has no \"ts\"" : "has no \"name\"");
        }
        // Chrome leaves the duration out of a call that had not ended.
        Phase kind =
                phase.equals("E") ? Phase.END : phase.equals("X") && duration != null ? Phase.COMPLETE : Phase.BEGIN;
        long start = nanoseconds(time);
        long end = kind == Phase.COMPLETE && duration != null ? start + nanoseconds(duration) : start;
        if (end < start) {
            throw new BadEventException("has a negative \"dur\"");
        }
        // uftrace leaves the thread out where it is the process's first.
        long threadKey = ThreadCalls.key(number(process), number(thread == null ? process : thread));
        int function = name == null || (name.isEmpty() && kind == Phase.END)
                ? ChromeEvent.UNNAMED
                : functionIds.applyAsInt(name);
        return new ChromeEvent(kind, threadKey, start, end, order++, function, argument);
    }

    private @Nullable String scalar() throws IOException {
        if (json.peek() == JsonToken.STRING || json.peek() == JsonToken.NUMBER) {
            return json.nextString();
        }
        json.skipValue();
        return null;
    }

    private @Nullable Long firstArgument() throws IOException {
        if (json.peek() != JsonToken.BEGIN_OBJECT) {
            json.skipValue();
            return null;
        }
        String arguments = null;
        json.beginObject();
        while (json.hasNext()) {
            if (json.nextName().equals("arguments")) {
                arguments = scalar();
            } else {
                json.skipValue();
            }
        }
        json.endObject();
        Matcher first = FIRST_ARGUMENT.matcher(arguments == null ? "" : arguments);
        if (!first.lookingAt()) {
            return null;
        }
        return (first.group(1) != null ? new BigInteger(first.group(1), 16) : new BigInteger(first.group(2)))
                .longValue();
    }

    private static long nanoseconds(String microseconds) throws BadEventException {
        try {
            double value = microseconds.length() > MAX_DIGITS ? Double.NaN : Double.parseDouble(microseconds);
            if (Math.abs(value) < EXACT_AS_DOUBLE) {
                return Math.round(value * 1000);
            }
            if (Math.abs(value) < MAX_MICROSECONDS) {
                return new BigDecimal(microseconds).movePointRight(3).longValue();
            }
        } catch (NumberFormatException notANumber) {
            throw new BadEventException("has a time that is not a number");
        }
        throw new BadEventException("has a time that is out of range");
    }

    /** A process or thread may have a name, or a number of 64 bits, in place of an ID. */
    private static int number(@Nullable String id) {
        if (id == null) {
            return 0;
        }
        boolean fits = !id.isEmpty() && id.length() < 10;
        for (int at = 0; fits && at < id.length(); at++) {
            fits = Character.isDigit(id.charAt(at));
        }
        return fits ? Integer.parseInt(id) : id.hashCode() & Integer.MAX_VALUE;
    }
}

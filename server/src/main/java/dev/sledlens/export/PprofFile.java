package dev.sledlens.export;

import com.carrotsearch.hppc.IntIntHashMap;
import com.google.protobuf.CodedOutputStream;
import dev.sledlens.profile.CallTree;
import dev.sledlens.text.Escapes;
import dev.sledlens.view.CalledFunction;
import dev.sledlens.view.ProfileView;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/** pprof's gzipped profile.proto: a sample for each stack, with its calls and its self time. */
public final class PprofFile {
    private static final int PROFILE_SAMPLE_TYPE = 1;
    private static final int PROFILE_SAMPLE = 2;
    private static final int PROFILE_MAPPING = 3;
    private static final int PROFILE_LOCATION = 4;
    private static final int PROFILE_FUNCTION = 5;
    private static final int PROFILE_STRING_TABLE = 6;
    private static final int PROFILE_COMMENT = 13;
    private static final int VALUE_TYPE_TYPE = 1;
    private static final int VALUE_TYPE_UNIT = 2;
    private static final int SAMPLE_LOCATION_ID = 1;
    private static final int SAMPLE_VALUE = 2;
    private static final int MAPPING_ID = 1;
    private static final int MAPPING_HAS_FUNCTIONS = 7;
    private static final int LOCATION_ID = 1;
    private static final int LOCATION_MAPPING_ID = 2;
    private static final int LOCATION_LINE = 4;
    private static final int LINE_FUNCTION_ID = 1;
    private static final int LINE_LINE = 2;
    private static final int FUNCTION_ID = 1;
    private static final int FUNCTION_NAME = 2;
    private static final int FUNCTION_SYSTEM_NAME = 3;
    private static final int FUNCTION_FILENAME = 4;
    private static final int FUNCTION_START_LINE = 5;

    private static final int ONLY_MAPPING = 1;
    private static final int MESSAGE_BUFFER = 64;

    private interface Fields {
        void writeTo(CodedOutputStream message) throws IOException;
    }

    private final ProfileView view;
    private final CodedOutputStream profile;
    private final Map<String, Integer> strings = new LinkedHashMap<>(Map.of("", 0));

    /** By the profile's ID. A function has one location, and the two have the same number. */
    private final IntIntHashMap locations = new IntIntHashMap();

    private PprofFile(ProfileView view, CodedOutputStream profile) {
        this.view = view;
        this.profile = profile;
    }

    public static void write(ProfileView view, OutputStream out) throws IOException {
        GZIPOutputStream zipped = new GZIPOutputStream(out);
        new PprofFile(view, CodedOutputStream.newInstance(zipped)).writeProfile();
        zipped.finish();
    }

    private void writeProfile() throws IOException {
        // pprof shows the last type unless it is asked for another.
        writeSampleType("calls", "count");
        writeSampleType("time", "nanoseconds");
        writeMessage(profile, PROFILE_MAPPING, mapping -> {
            mapping.writeUInt64(MAPPING_ID, ONLY_MAPPING);
            // This keeps pprof from looking for a binary.
            mapping.writeBool(MAPPING_HAS_FUNCTIONS, true);
        });
        CallTree tree = view.profile().tree();
        for (int node = CallTree.ROOT + 1; node < tree.size(); node++) {
            if (!locations.containsKey(tree.function(node))) {
                writeFunction(tree.function(node));
            }
            writeSample(tree, node);
        }
        for (String note : ProfileNotes.of(view, true)) {
            profile.writeInt64(PROFILE_COMMENT, indexOf(note));
        }
        for (String string : strings.keySet()) {
            profile.writeString(PROFILE_STRING_TABLE, Escapes.plain(string));
        }
        profile.flush();
    }

    private void writeSampleType(String type, String unit) throws IOException {
        writeMessage(profile, PROFILE_SAMPLE_TYPE, valueType -> {
            valueType.writeInt64(VALUE_TYPE_TYPE, indexOf(type));
            valueType.writeInt64(VALUE_TYPE_UNIT, indexOf(unit));
        });
    }

    private void writeSample(CallTree tree, int node) throws IOException {
        writeMessage(profile, PROFILE_SAMPLE, sample -> {
            for (int frame = node; frame != CallTree.ROOT; frame = tree.parent(frame)) {
                sample.writeUInt64(SAMPLE_LOCATION_ID, locations.get(tree.function(frame)));
            }
            sample.writeInt64(SAMPLE_VALUE, tree.calls(node));
            sample.writeInt64(SAMPLE_VALUE, Nanoseconds.of(tree.self(node)));
        });
    }

    private void writeFunction(int id) throws IOException {
        CalledFunction named = view.function(id);
        int number = locations.size() + 1;
        locations.put(id, number);
        writeMessage(profile, PROFILE_FUNCTION, function -> {
            function.writeUInt64(FUNCTION_ID, number);
            function.writeInt64(FUNCTION_NAME, indexOf(named.name()));
            // pprof takes a name that equals its linkage name for mangled, and cuts all brackets out of it.
            function.writeInt64(
                    FUNCTION_SYSTEM_NAME, named.name().equals(named.symbol()) ? 0 : indexOf(named.symbol()));
            function.writeInt64(FUNCTION_FILENAME, indexOf(named.file()));
            function.writeInt64(FUNCTION_START_LINE, named.line());
        });
        writeMessage(profile, PROFILE_LOCATION, location -> {
            location.writeUInt64(LOCATION_ID, number);
            location.writeUInt64(LOCATION_MAPPING_ID, ONLY_MAPPING);
            writeMessage(location, LOCATION_LINE, line -> {
                line.writeUInt64(LINE_FUNCTION_ID, number);
                line.writeInt64(LINE_LINE, named.line());
            });
        });
    }

    private int indexOf(@Nullable String string) {
        return string == null ? 0 : strings.computeIfAbsent(string, added -> strings.size());
    }

    private static void writeMessage(CodedOutputStream parent, int field, Fields fields) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        CodedOutputStream message = CodedOutputStream.newInstance(bytes, MESSAGE_BUFFER);
        fields.writeTo(message);
        message.flush();
        parent.writeByteArray(field, bytes.toByteArray());
    }
}

package dev.sledlens.machinecode;

import dev.sledlens.binary.BinaryFile;
import dev.sledlens.binary.LoadedSections;
import dev.sledlens.binary.Section;
import dev.sledlens.machinecode.FlowGraph.Flow;
import dev.sledlens.model.CodeShape;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Counts the instructions of a function and looks for a loop in it, on x86-64 and AArch64. Any thread may use it. */
public final class CodeShapes {
    private static final int MAX_BYTES = 1 << 20;
    private static final int AARCH64_NOP = 0xd503_201f;

    private final String architecture;
    private final LoadedSections sections;

    public CodeShapes(BinaryFile file) {
        architecture = file.architecture();
        sections = new LoadedSections(file);
    }

    /** Null if the architecture is another, or the file does not hold the code. */
    public @Nullable CodeShape of(long address, long size) {
        FlowGraph graph = graphOf(address, size);
        return graph == null ? null : graph.shape();
    }

    @Nullable
    FlowGraph graphOf(long address, long size) {
        Section section = sections.at(address);
        boolean x86 = architecture.equals("x86_64");
        if ((!x86 && !architecture.startsWith("aarch64"))
                || section == null
                || !section.hasBytes()
                || size <= 0
                || size > MAX_BYTES
                || !section.contains(address + size - 1)) {
            return null;
        }
        int length = (int) size;
        byte[] code = Arrays.copyOf(
                section.bytes().bytes(address - section.address(), length), length + X86Lengths.LOOKAHEAD);
        FlowGraph graph = new FlowGraph(length);
        X86Lengths lengths = new X86Lengths();
        for (int at = 0; at < length; ) {
            at = x86 ? addX86(code, at, lengths, graph) : addAarch64(code, at, graph);
        }
        return graph;
    }

    /** Returns where the next instruction starts. */
    private static int addX86(byte[] code, int at, X86Lengths lengths, FlowGraph graph) {
        int end = lengths.end(code, at);
        int opcode = code[lengths.opcodeAt()] & 0xff;
        int next = code[lengths.opcodeAt() + 1] & 0xff;
        int extension = next >> 3 & 7;
        if (opcode == 0xeb || opcode >> 4 == 7) {
            graph.add(at, opcode == 0xeb ? Flow.JUMP : Flow.BRANCH, end + code[end - 1]);
        } else if (opcode == 0xe9 || (opcode == 0x0f && next >> 4 == 8)) {
            // In an object file, the distance to another function is 0 until it is relocated.
            int distance = int32(code, end - 4);
            graph.add(at, opcode == 0xe9 ? Flow.JUMP : Flow.BRANCH, distance == 0 ? -1 : end + distance);
        } else if (opcode == 0xe8) {
            graph.add(at, Flow.CALL, -1);
        } else if (opcode == 0xff && extension == 2) {
            graph.addIndirectCall(at);
        } else if (opcode == 0xff && extension == 4) {
            graph.addIndirectJump(at);
        } else if (opcode == 0xc3 || opcode == 0xc2) {
            graph.add(at, Flow.JUMP, -1);
        } else if (opcode == 0xcc || (opcode == 0x0f && next == 0x0b)) { // INT3, UD2
            graph.add(at, Flow.TRAP, -1);
        } else {
            graph.add(at, opcode == 0x90 || (opcode == 0x0f && next == 0x1f) ? Flow.PADDING : Flow.PLAIN, -1);
        }
        return end;
    }

    private static int addAarch64(byte[] code, int at, FlowGraph graph) {
        int word = int32(code, at);
        if ((word & 0xfc00_0000) == 0x1400_0000) { // B
            int distance = word << 6 >> 4;
            graph.add(at, Flow.JUMP, distance == 0 ? -1 : at + distance);
        } else if ((word & 0xff00_0000) == 0x5400_0000 || (word & 0x7e00_0000) == 0x3400_0000) { // B.cond, CBZ, CBNZ
            graph.add(at, Flow.BRANCH, at + (word << 8 >> 13 << 2));
        } else if ((word & 0x7e00_0000) == 0x3600_0000) { // TBZ, TBNZ
            graph.add(at, Flow.BRANCH, at + (word << 13 >> 18 << 2));
        } else if ((word & 0xfc00_0000) == 0x9400_0000) { // BL
            graph.add(at, Flow.CALL, -1);
        } else if ((word & 0xfeff_0000) == 0xd63f_0000) { // BLR
            graph.addIndirectCall(at);
        } else if ((word & 0xfeff_0000) == 0xd61f_0000) { // BR
            graph.addIndirectJump(at);
        } else if ((word & 0xfe00_0000) == 0xd600_0000) { // RET
            graph.add(at, Flow.JUMP, -1);
        } else if ((word & 0xffe0_001f) == 0xd420_0000) { // BRK
            graph.add(at, Flow.TRAP, -1);
        } else {
            graph.add(at, word == AARCH64_NOP ? Flow.PADDING : Flow.PLAIN, -1);
        }
        return at + 4;
    }

    private static int int32(byte[] code, int at) {
        return ByteBuffer.wrap(code).order(ByteOrder.LITTLE_ENDIAN).getInt(at);
    }
}

package dev.sledlens.cli;

import dev.sledlens.testing.Shell;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The sites that objdump and readelf show in a binary, each as "mechanism kind address symbol". An object file has offsets from the symbol for addresses. */
final class Binutils {
    /** In place of the kind of a call through a register, of which objdump cannot tell the target. */
    static final String ANY_CALL = "call ?";

    private static final Pattern LABEL = Pattern.compile("[0-9a-f]+ <(.*)>:");
    private static final Pattern INSTRUCTION =
            Pattern.compile(" *([0-9a-f]+):\t(?:addr32 |bnd |notrack )*(\\S+)\\s*(.*)");
    private static final Pattern HOOK =
            Pattern.compile("[<\t ](_?mcount|__fentry__|__cyg_profile_func_(?:enter|enter_bare|exit))(?:$|[-@$>])");
    private static final Pattern BRANCH = Pattern.compile("call|j[a-z]+|bl?r?");

    private record Instruction(String section, String symbol, long address, String mnemonic, String operands) {}

    private final Path binary;
    private final boolean object;
    private final List<Instruction> code = new ArrayList<>();
    private final String relocations;

    /** Leaves what the tools say of each file beside it. One shell for all is much the quicker. */
    static void dump(Path folder, String files, String toolPrefix) {
        Shell.run(
                folder,
                """
                for file in %s; do
                  { %sobjdump -drwz --no-show-raw-insn "$file"; echo ===; readelf -SrW "$file"; } >"$file.txt"
                done
                """
                        .formatted(files, toolPrefix));
    }

    /** For a file that was {@link #dump dumped}. */
    Binutils(Path binary) throws IOException {
        this.binary = binary;
        object = binary.toString().endsWith(".o");
        String[] output = Files.readString(Path.of(binary + ".txt")).split("\n===\n", -1);
        relocations = output[1];
        String section = "";
        String symbol = "";
        for (String line : output[0].lines().toList()) {
            Matcher label = LABEL.matcher(line);
            Matcher instruction = INSTRUCTION.matcher(line);
            if (line.startsWith("Disassembly of section ")) {
                section = line.substring(line.lastIndexOf(' ') + 1, line.length() - 1);
            } else if (label.matches()) {
                symbol = label.group(1);
            } else if (instruction.matches() && !section.contains("plt") && !symbol.endsWith("$thunk")) {
                long address = Long.parseUnsignedLong(instruction.group(1), 16);
                code.add(new Instruction(section, symbol, address, instruction.group(2), instruction.group(3)));
            }
        }
    }

    /** With {@code noOtherPointers}, the program calls through pointers only what the compiler added. */
    Set<String> sites(boolean noOtherPointers) throws IOException {
        Set<String> sites = new TreeSet<>();
        for (Instruction at : code) {
            // In an object file objdump gives the relocation after a target that means nothing.
            Matcher hook = HOOK.matcher(object ? at.operands().replaceFirst("<.*>", "") : at.operands());
            if (!BRANCH.matcher(at.mnemonic()).matches()) {
                continue;
            }
            if (hook.find()) {
                String kind = hook.group(1).endsWith("exit") ? "function-exit" : "function-enter";
                sites.add(row((hook.group(1).contains("cyg") ? "instrument-functions " : "mcount ") + kind, at, at));
            } else if (noOtherPointers && isIndirect(at)) {
                sites.add(row(ANY_CALL, at, at));
            }
        }
        for (int entry : table("__mcount_loc")) {
            sites.remove(row(ANY_CALL, code.get(entry), code.get(entry)));
            sites.add(row("mcount function-enter", code.get(entry), code.get(entry)));
        }
        return sites;
    }

    private static boolean isIndirect(Instruction at) {
        return at.operands().startsWith("*") || at.operands().matches("x\\d+");
    }

    /** {@code before} is the second number of the flag: so many NOPs of one size lie before each function. */
    Set<String> patchableEntries(int before) throws IOException {
        Set<String> sites = new TreeSet<>();
        for (int entry : table("__patchable_function_entries")) {
            sites.add(row("patchable function-enter", code.get(entry), code.get(entry + before)));
        }
        return sites;
    }

    /** The first NOP of five bytes in each function of the source, for builds that have no other trace of a site. */
    Set<String> firstLongNops(Set<String> symbols) {
        Map<String, String> first = new HashMap<>();
        for (Instruction at : code) {
            if (symbols.contains(at.symbol())
                    && at.mnemonic().equals("nopl")
                    && at.operands().equals("0x0(%rax,%rax,1)")) {
                first.putIfAbsent(at.symbol(), row("mcount function-enter", at, at));
            }
        }
        return new TreeSet<>(first.values());
    }

    private String row(String what, Instruction site, Instruction function) {
        long start = code.stream()
                .filter(at -> at.symbol().equals(function.symbol()))
                .findFirst()
                .orElseThrow()
                .address();
        return what + " " + (object ? Long.toString(site.address() - start) : "0x" + Long.toHexString(site.address()))
                + " " + function.symbol();
    }

    /** The instructions that the pointers of a section lead to, by its bytes or else its relocations. */
    private List<Integer> table(String name) throws IOException {
        List<Integer> entries = new ArrayList<>();
        if (object) {
            Matcher tables = Pattern.compile("'\\.rela" + name + "'.*?(?:\n\n|\\z)", Pattern.DOTALL)
                    .matcher(relocations);
            while (tables.find()) {
                Pattern.compile("(\\S+) \\+ ([0-9a-f]+)")
                        .matcher(tables.group())
                        .results()
                        .forEach(to -> entries.add(indexOf(to.group(1), Long.parseLong(to.group(2), 16))));
            }
            return entries;
        }
        ByteBuffer file = ByteBuffer.wrap(Files.readAllBytes(binary)).order(ByteOrder.LITTLE_ENDIAN);
        for (Matcher header = Pattern.compile("] " + name + " +PROGBITS +(\\w+) (\\w+) (\\w+)")
                        .matcher(relocations);
                header.find(); ) {
            for (int at = 0; at < Integer.parseInt(header.group(3), 16); at += Long.BYTES) {
                Matcher relative = Pattern.compile("%016x +\\w+ R_\\w+_RELATIVE +(\\w+)"
                                .formatted(Long.parseLong(header.group(1), 16) + at))
                        .matcher(relocations);
                long value = relative.find()
                        ? Long.parseLong(relative.group(1), 16)
                        : file.getLong(Integer.parseInt(header.group(2), 16) + at);
                if (value != 0) {
                    entries.add(indexOf(null, value));
                }
            }
        }
        return entries;
    }

    private int indexOf(String section, long address) {
        return IntStream.range(0, code.size())
                .filter(i -> code.get(i).address() == address
                        && (section == null || code.get(i).section().equals(section)))
                .findFirst()
                .orElseThrow(() -> new AssertionError(binary + ": no instruction at " + Long.toHexString(address)));
    }
}

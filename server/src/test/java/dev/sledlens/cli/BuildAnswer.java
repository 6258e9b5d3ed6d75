package dev.sledlens.cli;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * A line that testdata/builds/answer printed: one function with sleds. What it does not have is "-".
 *
 * @param place as in "src/main.cpp:12"
 * @param sleds each as in "tail-exit:14", with 0 for no line
 */
record BuildAnswer(
        String binary, String id, String address, String place, boolean always, List<String> sleds, String name) {
    static BuildAnswer parse(String line) {
        String[] cells = line.split("\t", -1);
        return new BuildAnswer(
                cells[0],
                cells[1],
                cells[2],
                cells[3],
                cells[4].equals("always"),
                Arrays.asList(cells[5].split(" ")),
                cells[6]);
    }

    boolean hasIdOf(BuildAnswer other) {
        return id.equals("-") ? equals(other) : binary.equals(other.binary) && id.equals(other.id);
    }

    /** Without the folder, which the list has as it was recorded, and without a name that llvm-cxxfilt left mangled. */
    String row() {
        return String.join(
                " ", id, address, place.replaceAll(".*/", ""), sleds.toString(), name.replaceAll("^_Z.*", ""));
    }

    /** The lines that need a hint, spelt as {@link #place} is. */
    Stream<String> exitPlaces() {
        return sleds.stream()
                .filter(sled -> sled.matches(".*exit:[1-9].*"))
                .map(sled -> place.replaceAll(":.*", "") + sled.substring(sled.indexOf(':')));
    }

    /** The title for the functions of one line, as the README words it. */
    static String title(List<BuildAnswer> functions) {
        String id = functions.get(0).id.equals("-") ? "(no ID until linked)" : "#" + functions.get(0).id;
        long always = functions.stream().filter(BuildAnswer::always).count();
        return "XRay " + (functions.size() > 1 ? "×" + functions.size() : id)
                + " · " + count(functions, "function-enter") + " entry"
                + " · " + count(functions, "function-exit") + " exit"
                + " · " + count(functions, "tail-exit") + " tail"
                + (always == 0 ? "" : " · always-instrument")
                + (always == 0 || always == functions.size() ? "" : " " + always + "/" + functions.size());
    }

    private static long count(List<BuildAnswer> functions, String kind) {
        return functions.stream()
                .flatMap(function -> function.sleds.stream())
                .filter(sled -> sled.startsWith(kind))
                .count();
    }
}

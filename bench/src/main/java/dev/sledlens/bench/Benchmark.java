package dev.sledlens.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;

/** Started by bench/run, which has built what each part needs. */
public final class Benchmark {
    private Benchmark() {}

    /** The arguments are the launcher, the corpus folder, the number of runs, and the parts. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Corpus corpus = new Corpus(Path.of(arguments[0]), Path.of(arguments[1]));
        int runs = Integer.parseInt(arguments[2]);
        for (String part : Arrays.copyOfRange(arguments, 3, arguments.length)) {
            Path binary = corpus.folder().resolve(part);
            String size = Files.isRegularFile(binary) ? ", %,d MB".formatted(Files.size(binary) / 1_000_000) : "";
            System.out.printf("%n## %s%s%n%n", part, size);
            switch (part) {
                case "real" -> new Comparison(corpus, part, 1).run(runs);
                case "large-4" -> new Comparison(corpus, part, 4).run(runs);
                case "large" -> new Comparison(corpus, part, 40).run(runs);
                case "endurance" -> Endurance.run(corpus, "large");
                case "trace" -> traces(corpus, runs);
                case "typing" -> Typing.run(corpus, runs);
                case "unseen" -> UnseenEdits.run(corpus);
                case "comparing" ->
                    WhileComparing.run(corpus, "large", corpus.source(40, "googletest/src/gtest.cc"), runs);
                case "noise" -> CompareNoise.run(corpus);
                case "kernel" -> Kernel.run(new Corpus(corpus.launcher(), binary), runs);
                case "many" -> ManyBinaries.run(corpus, runs);
                case "huge" -> HugeBinary.run(corpus, part, 170);
                default -> throw new IllegalArgumentException("there is no part named " + part);
            }
        }
    }

    private static void traces(Corpus corpus, int runs) throws IOException {
        Table table = new Table();
        for (int run = 0; run < runs; run++) {
            for (int millions : new int[] {1, 10}) {
                String log = "trace/" + millions * 1_000_000 + ".xray";
                String account = "`llvm-xray account -d`, " + millions + " million";
                table.add(account, corpus.measure("llvm-xray account -d -m trace/trace-load " + log));
                table.add(
                        "`list --trace`, " + millions + " million records",
                        corpus.measure("\"$SLEDLENS\" list trace/trace-load --trace " + log),
                        account);
                String stack = "`llvm-xray stack`, " + millions + " million";
                table.add(
                        stack,
                        corpus.measure("llvm-xray stack --all-stacks --aggregate-threads --stack-format=flame"
                                + " --aggregation-type=time -m trace/trace-load " + log));
                table.add(
                        "`export --format folded`, " + millions + " million records",
                        corpus.measure("\"$SLEDLENS\" export trace/trace-load --trace " + log
                                + " --format folded -o /dev/null"),
                        stack);
            }
            // llvm-xray would need 12 GB for this one, so it stands beside our own smaller run.
            table.add(
                    "`list --trace`, 100 million records",
                    corpus.measure("\"$SLEDLENS\" list trace/trace-load --trace trace/100000000.xray"),
                    "`list --trace`, 10 million records");
        }
        table.print();
    }
}

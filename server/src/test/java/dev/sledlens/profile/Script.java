package dev.sledlens.profile;

/** Builds profiles from text. {@code 1(@5} enters function 1 at second 5, {@code 1)@9} leaves it, {@code t2} changes thread. */
final class Script {
    private Script() {}

    static Profile run(String script) {
        ProfileBuilder builder = new ProfileBuilder("log");
        builder.thread(1, 1);
        feed(builder, script);
        return builder.build(new LossReport());
    }

    static void feed(CallSink sink, String script) {
        for (String word : script.trim().split("\\s+", -1)) {
            String[] parts = word.split("[()]@", -1);
            if (word.startsWith("t")) {
                sink.thread(1, Integer.parseInt(word.substring(1)));
            } else if (word.contains("(")) {
                sink.enter(Integer.parseInt(parts[0]), Long.parseLong(parts[1]));
            } else {
                sink.exit(Integer.parseInt(parts[0]), Long.parseLong(parts[1]), false);
            }
        }
    }
}

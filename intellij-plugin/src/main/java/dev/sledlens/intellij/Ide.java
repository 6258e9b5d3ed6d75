package dev.sledlens.intellij;

import dev.sledlens.intellij.Protocol.Place;
import java.util.List;
import java.util.function.Consumer;

/** What the commands need of the IDE. Any thread may call, and no method waits for the user. */
interface Ide {
    /** A row of a pick list, which shows it by {@link #toString}. */
    record Choice(String label, String description, Runnable chosen) {
        /** The first space keeps Swing from reading a label as HTML. */
        @Override
        public String toString() {
            return " " + label + (description.isEmpty() ? "" : "  —  " + description);
        }
    }

    /** Starts the server if need be. If it cannot run, the user is told why instead. */
    void withServer(Consumer<Protocol> use);

    void choose(String title, List<Choice> choices);

    void askText(String title, String prompt, Consumer<String> answered);

    /** Takes words as a shell would split them. */
    void askWords(String title, String prompt, Consumer<List<String>> answered);

    void askFile(String title, Consumer<String> answered);

    void open(Place place);

    void copy(String text);

    void inform(String markdown);

    /** Runs Sledlens' command line in a console. */
    void run(String title, String folder, List<String> arguments, Runnable ended);

    void showLog();

    void restartServer();
}

package dev.sledlens.intellij;

import dev.sledlens.intellij.Protocol.Place;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.function.Consumer;

/** An IDE whose user gives {@link #typed} to every question. It keeps what it is asked to do, in order. */
final class ScriptedIde implements Ide {
    record PickList(String title, List<Choice> rows) {
        void choose(String labelStart) {
            rows.stream()
                    .filter(row -> row.label().startsWith(labelStart))
                    .findFirst()
                    .orElseThrow(() -> new AssertionError(labelStart + " is not among " + rows))
                    .chosen()
                    .run();
        }
    }

    record Copied(String text) {}

    record Notice(String text) {}

    record Console(String folder, List<String> arguments, Runnable ended) {}

    String typed = "";

    private final BlockingQueue<Object> events = new LinkedBlockingQueue<>();
    private final Protocol server;

    ScriptedIde(Protocol server) {
        this.server = server;
    }

    <T> T next(Class<T> kind) throws InterruptedException {
        Object event = events.take();
        if (!kind.isInstance(event)) {
            throw new AssertionError("expected a " + kind.getSimpleName() + " but got " + event);
        }
        return kind.cast(event);
    }

    void menu(String action) {
        MenuCommand.of("dev.sledlens." + action).action().accept(this);
    }

    @Override
    public void withServer(Consumer<Protocol> use) {
        use.accept(server);
    }

    @Override
    public void choose(String title, List<Choice> choices) {
        events.add(new PickList(title, choices));
    }

    @Override
    public void askText(String title, String prompt, Consumer<String> answered) {
        answered.accept(typed);
    }

    @Override
    public void askWords(String title, String prompt, Consumer<List<String>> answered) {
        answered.accept(List.of(typed.split(" ", -1)));
    }

    @Override
    public void askFile(String title, Consumer<String> answered) {
        answered.accept(typed);
    }

    @Override
    public void open(Place place) {
        events.add(place);
    }

    @Override
    public void copy(String text) {
        events.add(new Copied(text));
    }

    @Override
    public void inform(String markdown) {
        events.add(new Notice(markdown));
    }

    @Override
    public void run(String title, String folder, List<String> arguments, Runnable ended) {
        events.add(new Console(folder, arguments, ended));
    }

    @Override
    public void showLog() {
        throw new UnsupportedOperationException();
    }

    @Override
    public void restartServer() {
        throw new UnsupportedOperationException();
    }
}

package dev.sledlens.intellij;

import dev.sledlens.intellij.Ide.Choice;
import java.util.List;
import java.util.function.Consumer;

/** An entry of Tools > Sledlens, as plugin.xml lists them, and of the status widget's menu. */
record MenuCommand(String actionId, String title, Consumer<Ide> action) {
    static final List<MenuCommand> ALL = List.of(
            new MenuCommand("dev.sledlens.Reextract", "Re-extract XRay Map", sending("sledlens.reextract")),
            new MenuCommand("dev.sledlens.SelectBinary", "Select Binary…", asking(Dialogue::selectBinary)),
            new MenuCommand("dev.sledlens.GoToId", "Go to Function ID…", asking(Dialogue::goToId)),
            new MenuCommand(
                    "dev.sledlens.ShowChanges", "Show What the Rebuild Changed", sending("sledlens.showChanges")),
            new MenuCommand("dev.sledlens.RecordTrace", "Record Trace…", asking(Dialogue::recordTrace)),
            new MenuCommand("dev.sledlens.LoadTrace", "Load Trace…", asking(Dialogue::loadTrace)),
            new MenuCommand("dev.sledlens.Hottest", "Show Hottest Functions", asking(Dialogue::showHottest)),
            new MenuCommand("dev.sledlens.FlameGraph", "Show Flame Graph", sending("sledlens.showFlameGraph")),
            new MenuCommand("dev.sledlens.ClearTrace", "Clear Trace", sending("sledlens.clearTrace")),
            new MenuCommand("dev.sledlens.PinBaseline", "Pin Trace as Baseline", sending("sledlens.pinBaseline")),
            new MenuCommand(
                    "dev.sledlens.LargestChanges", "Show Largest Changes", asking(Dialogue::showLargestChanges)),
            new MenuCommand("dev.sledlens.ClearBaseline", "Clear Baseline", sending("sledlens.clearBaseline")),
            new MenuCommand("dev.sledlens.ToggleOverlay", "Toggle Overlay", sending("sledlens.toggleOverlay")),
            new MenuCommand("dev.sledlens.Status", "Show Status", asking(Dialogue::showStatus)),
            new MenuCommand("dev.sledlens.ShowLog", "Show Log", Ide::showLog),
            new MenuCommand("dev.sledlens.Restart", "Restart Server", Ide::restartServer));

    static MenuCommand of(String actionId) {
        return ALL.stream()
                .filter(command -> command.actionId.equals(actionId))
                .findFirst()
                .orElseThrow();
    }

    static void showAll(Ide ide) {
        ide.choose(
                "Sledlens",
                ALL.stream()
                        .map(command -> new Choice(command.title, "", () -> command.action.accept(ide)))
                        .toList());
    }

    private static Consumer<Ide> asking(Consumer<Dialogue> start) {
        return ide -> ide.withServer(server -> start.accept(new Dialogue(server, ide)));
    }

    private static Consumer<Ide> sending(String serverCommand) {
        return asking(dialogue -> dialogue.execute(serverCommand));
    }
}

package dev.sledlens.intellij;

import static org.assertj.core.api.Assertions.assertThat;

import com.intellij.openapi.actionSystem.AnAction;
import com.intellij.openapi.wm.StatusBarWidgetFactory;
import com.redhat.devtools.lsp4ij.LanguageServerFactory;
import java.io.IOException;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Element;
import org.w3c.dom.NamedNodeMap;

/** What JetBrains' validator lets pass: a missing class, or a misspelt extension point or attribute. */
class PluginDescriptorIT {
    private static final String LSP4IJ = "com.redhat.devtools.lsp4ij";

    private record ExtensionPoint(Set<String> required, Set<String> optional) {}

    /** From LSP4IJ's ServerExtensionPointBean and FileNamePatternMappingExtensionPointBean. */
    private static final Map<String, ExtensionPoint> EXTENSION_POINTS = Map.of(
            "server",
            new ExtensionPoint(Set.of("id", "factoryClass"), Set.of("name", "icon", "lastDocumentDisconnectedTimeout")),
            "fileNamePatternMapping",
            new ExtensionPoint(Set.of("serverId", "patterns"), Set.of("languageId")));

    private static InstalledPlugin plugin;

    @BeforeAll
    static void install(@TempDir Path folder) throws Exception {
        plugin = new InstalledPlugin(folder);
    }

    @AfterAll
    static void unload() throws IOException {
        plugin.close();
    }

    @Test
    void everyNamedClassIsInTheZipAndOfTheRightKind() throws ReflectiveOperationException {
        Map<String, Class<?>> kinds = Map.of(
                "factoryClass",
                LanguageServerFactory.class,
                "class",
                AnAction.class,
                "implementation",
                StatusBarWidgetFactory.class);
        for (var kind : kinds.entrySet()) {
            List<Element> users = plugin.elements("*").stream()
                    .filter(element -> element.hasAttribute(kind.getKey()))
                    .toList();
            assertThat(users).as(kind.getKey()).isNotEmpty();
            for (Element element : users) {
                assertThat(plugin.create(element, kind.getKey())).isInstanceOf(kind.getValue());
            }
        }
    }

    @Test
    void extensionsAreSpeltAsInLsp4ij() {
        assertThat(plugin.elements("depends")).map(Element::getTextContent).contains(LSP4IJ);
        assertThat(plugin.elements("extensions"))
                .map(element -> element.getAttribute("defaultExtensionNs"))
                .containsExactly(LSP4IJ, "com.intellij");
        assertThat(plugin.elements("*"))
                .filteredOn(element -> element.getParentNode() instanceof Element parent
                        && parent.getAttribute("defaultExtensionNs").equals(LSP4IJ))
                .isNotEmpty()
                .allSatisfy(extension -> {
                    assertThat(EXTENSION_POINTS).containsKey(extension.getTagName());
                    ExtensionPoint point = EXTENSION_POINTS.get(extension.getTagName());
                    assertThat(attributeNames(extension))
                            .containsAll(point.required())
                            .filteredOn(name -> !point.required().contains(name))
                            .isSubsetOf(point.optional());
                });
    }

    @Test
    void mappingsAndTheActionNameTheDeclaredServer() {
        assertThat(plugin.elements("server"))
                .map(server -> server.getAttribute("id"))
                .containsExactly(SledlensServerFactory.SERVER_ID);
        assertThat(plugin.elements("fileNamePatternMapping"))
                .map(mapping -> mapping.getAttribute("serverId"))
                .containsOnly(SledlensServerFactory.SERVER_ID);
    }

    @Test
    void theToolsMenuAndTheStatusWidgetOfferTheSameCommands() {
        assertThat(plugin.elements("action"))
                .filteredOn(action -> action.getAttribute("class").equals(MenuAction.class.getName()))
                .map(action -> action.getAttribute("id") + " " + action.getAttribute("text"))
                .isEqualTo(MenuCommand.ALL.stream()
                        .map(command -> command.actionId() + " " + command.title())
                        .toList());
        assertThat(plugin.elements("statusBarWidgetFactory"))
                .map(factory -> factory.getAttribute("id"))
                .containsExactly(StatusWidget.WIDGET_ID);
    }

    @ParameterizedTest
    @CsvSource({
        "main.c, c",
        "demo.cpp, cpp",
        "demo.cc, cpp",
        "book.h, cpp",
        "book.hpp, cpp",
        "view.m, objective-c",
        "view.mm, objective-cpp",
        "kernel.cu, cuda-cpp",
        "kernel.cuh, cuda-cpp",
        "main.rs, rust",
        ".sledlens.yaml, yaml",
        "other.yaml, ''"
    })
    void mapsAFileToItsLanguage(String file, String language) {
        List<String> languages = plugin.elements("fileNamePatternMapping").stream()
                .filter(mapping -> FileSystems.getDefault()
                        .getPathMatcher(
                                "glob:{" + mapping.getAttribute("patterns").replace(';', ',') + "}")
                        .matches(Path.of(file)))
                .map(mapping -> mapping.getAttribute("languageId"))
                .toList();

        assertThat(String.join(" ", languages)).isEqualTo(language);
    }

    private static List<String> attributeNames(Element element) {
        NamedNodeMap attributes = element.getAttributes();
        return IntStream.range(0, attributes.getLength())
                .mapToObj(index -> attributes.item(index).getNodeName())
                .toList();
    }
}

package dev.sledlens.intellij;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

/** The plugin's zip, unpacked and loaded as an IDE does it. Tests run in the plugin module's folder. */
final class InstalledPlugin implements AutoCloseable {
    static final Path ZIP = Path.of("target/sledlens-intellij.zip");
    static final String JAR = "sledlens/lib/sledlens-intellij.jar";

    private final URLClassLoader classes;
    private final Document descriptor;

    InstalledPlugin(Path pluginsFolder) throws Exception {
        try (FileSystem zip = FileSystems.newFileSystem(ZIP)) {
            copy(zip.getPath("/"), pluginsFolder);
        }
        Path jar = pluginsFolder.resolve(JAR);
        classes = new URLClassLoader(new URL[] {jar.toUri().toURL()}, new IdeClasses());
        try (FileSystem contents = FileSystems.newFileSystem(jar)) {
            descriptor = DocumentBuilderFactory.newInstance()
                    .newDocumentBuilder()
                    .parse(Files.newInputStream(contents.getPath("META-INF/plugin.xml")));
        }
    }

    /** The elements of plugin.xml with this tag; "*" gives all. */
    List<Element> elements(String tag) {
        NodeList nodes = descriptor.getElementsByTagName(tag);
        return IntStream.range(0, nodes.getLength())
                .mapToObj(index -> (Element) nodes.item(index))
                .toList();
    }

    /** Makes an object of the class that plugin.xml names in this attribute. */
    Object create(Element element, String attribute) throws ReflectiveOperationException {
        return classes.loadClass(element.getAttribute(attribute))
                .getConstructor()
                .newInstance();
    }

    /** The files under a folder, relative to it and with forward slashes. */
    static List<String> files(Path folder) throws IOException {
        try (Stream<Path> paths = Files.walk(folder)) {
            return paths.filter(Files::isRegularFile)
                    .map(file -> folder.relativize(file).toString().replace('\\', '/'))
                    .toList();
        }
    }

    static void copy(Path from, Path into) throws IOException {
        for (String file : files(from)) {
            Files.createDirectories(into.resolve(file).getParent());
            Files.copy(from.resolve(file), into.resolve(file), StandardCopyOption.COPY_ATTRIBUTES);
        }
    }

    @Override
    public void close() throws IOException {
        classes.close();
    }

    /** The test's class path without the plugin's classes, so that those can come only from the zip. */
    private static final class IdeClasses extends ClassLoader {
        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (name.startsWith("dev.sledlens.")) {
                throw new ClassNotFoundException(name);
            }
            return InstalledPlugin.class.getClassLoader().loadClass(name);
        }
    }
}

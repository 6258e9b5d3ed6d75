package dev.sledlens.desugar;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Gives each lambda in a folder of classes a class of its own. Before Java 24, linking lambdas takes a tenth of the time
 * to the first lens, even with a class-data archive. A run that was cut short is completed by the next, since each class
 * is written whole, and after those that it relies on.
 */
public final class LambdaDesugaring {
    private static final String EXTENSION = ".class";

    /** No class of Java source has a hyphen in its name. */
    private static final String LAMBDA = "$Lambda-";

    private final Path folder;
    private final Map<String, ClassNode> classes = new TreeMap<>();
    private final Set<ClassNode> changed = new LinkedHashSet<>();

    private LambdaDesugaring(Path folder) {
        this.folder = folder;
    }

    /** The argument is the folder. */
    public static void main(String[] arguments) throws IOException {
        new LambdaDesugaring(Path.of(arguments[0])).run();
    }

    private void run() throws IOException {
        readAll();
        for (ClassNode type : classes.values()) {
            // Maven deletes only the classes that the compiler made.
            if (type.name.contains(LAMBDA) && !lists(classes.get(type.nestHostClass), type.name)) {
                Files.delete(fileOf(type));
            }
        }
        for (ClassNode type : classes.values()) {
            replaceLambdas(type);
        }
        for (ClassNode type : changed) {
            write(type);
        }
    }

    private void readAll() throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(EXTENSION)).toList()) {
                ClassNode type = new ClassNode();
                new ClassReader(Files.readAllBytes(file)).accept(type, 0);
                classes.put(type.name, type);
            }
        }
    }

    private void replaceLambdas(ClassNode owner) throws IOException {
        int count = 0;
        for (MethodNode method : owner.methods) {
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (instruction instanceof InvokeDynamicInsnNode site && LambdaClass.canReplace(site)) {
                    // Only a member of the nest may call the lambda's body, which is private.
                    ClassNode host = owner.nestHostClass == null
                            ? owner
                            : Objects.requireNonNull(classes.get(owner.nestHostClass));
                    LambdaClass lambda = new LambdaClass(owner.name + LAMBDA + ++count, host, site);
                    write(lambda.type);
                    if (!lists(host, lambda.type.name)) {
                        host.visitNestMember(lambda.type.name);
                    }
                    method.instructions.set(site, lambda.creation());
                    changed.add(host);
                    changed.add(owner);
                }
            }
        }
    }

    private static boolean lists(@Nullable ClassNode host, String member) {
        return host != null && host.nestMembers != null && host.nestMembers.contains(member);
    }

    private void write(ClassNode type) throws IOException {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        type.accept(writer);
        Path draft = Files.write(folder.resolveSibling("desugared.tmp"), writer.toByteArray());
        Files.move(draft, fileOf(type), StandardCopyOption.ATOMIC_MOVE);
    }

    private Path fileOf(ClassNode type) {
        return folder.resolve(type.name + EXTENSION);
    }
}

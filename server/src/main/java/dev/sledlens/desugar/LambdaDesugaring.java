package dev.sledlens.desugar;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Gives each lambda in a folder of classes a class of its own. Before Java 24, linking lambdas takes a tenth of the time
 * to the first lens, even with a class-data archive. Classes that were rewritten already stay as they are.
 */
public final class LambdaDesugaring {
    private static final String EXTENSION = ".class";

    private final Map<String, ClassNode> classes = new HashMap<>();
    private final Set<ClassNode> changed = new HashSet<>();

    private LambdaDesugaring() {}

    /** The argument is the folder. */
    public static void main(String[] arguments) throws IOException {
        Path folder = Path.of(arguments[0]);
        LambdaDesugaring desugaring = new LambdaDesugaring();
        desugaring.read(folder);
        desugaring.classes.values().forEach(desugaring::rewrite);
        desugaring.write(folder);
    }

    private void read(Path folder) throws IOException {
        try (Stream<Path> files = Files.walk(folder)) {
            for (Path file :
                    files.filter(path -> path.toString().endsWith(EXTENSION)).toList()) {
                ClassNode type = new ClassNode();
                new ClassReader(Files.readAllBytes(file)).accept(type, 0);
                classes.put(type.name, type);
            }
        }
    }

    private void rewrite(ClassNode owner) {
        int count = 0;
        for (MethodNode method : owner.methods) {
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (instruction instanceof InvokeDynamicInsnNode site && LambdaClass.canReplace(site)) {
                    // Only a member of the nest may call the lambda's body, which is private.
                    ClassNode host = owner.nestHostClass == null ? owner : classes.get(owner.nestHostClass);
                    LambdaClass lambda =
                            new LambdaClass(owner.name + "$Lambda" + ++count, Objects.requireNonNull(host), site);
                    host.visitNestMember(lambda.type.name);
                    method.instructions.set(site, lambda.creation());
                    changed.add(owner);
                    changed.add(host);
                    changed.add(lambda.type);
                }
            }
        }
    }

    private void write(Path folder) throws IOException {
        for (ClassNode type : changed) {
            ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            type.accept(writer);
            Files.write(folder.resolve(type.name + EXTENSION), writer.toByteArray());
        }
    }
}

package dev.sledlens.desugar;

import java.util.ArrayList;
import java.util.List;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;
import org.objectweb.asm.commons.Method;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/** The class that stands for a lambda's call site. Each evaluation makes an instance, even if it captures nothing. */
final class LambdaClass {
    private static final Type OBJECT = Type.getType(Object.class);
    private static final String FACTORY = "create$";
    private static final String CAPTURED = "captured";

    final ClassNode type = new ClassNode();

    private final InvokeDynamicInsnNode site;
    private final Type self;
    private final Type[] captured;

    /** False for a serializable lambda, one that needs bridges, and a call of a superclass's method. */
    static boolean canReplace(InvokeDynamicInsnNode site) {
        return site.bsm.getOwner().equals("java/lang/invoke/LambdaMetafactory")
                && site.bsm.getName().equals("metafactory")
                && ((Handle) site.bsmArgs[1]).getTag() != Opcodes.H_INVOKESPECIAL;
    }

    LambdaClass(String name, ClassNode nestHost, InvokeDynamicInsnNode site) {
        this.site = site;
        self = Type.getObjectType(name);
        captured = Type.getArgumentTypes(site.desc);
        String[] interfaces = {Type.getReturnType(site.desc).getInternalName()};
        int access = Opcodes.ACC_FINAL | Opcodes.ACC_SUPER | Opcodes.ACC_SYNTHETIC;
        type.visit(nestHost.version, access, name, null, OBJECT.getInternalName(), interfaces);
        type.visitNestHost(nestHost.name);
        Method constructor = new Method("<init>", Type.VOID_TYPE, captured);
        addConstructor(constructor);
        addFactory(constructor);
        addInterfaceMethod((Type) site.bsmArgs[0], (Handle) site.bsmArgs[1], (Type) site.bsmArgs[2]);
    }

    /** The instruction that takes the call site's place. */
    MethodInsnNode creation() {
        return new MethodInsnNode(Opcodes.INVOKESTATIC, type.name, FACTORY, site.desc);
    }

    private void addConstructor(Method constructor) {
        GeneratorAdapter code = new GeneratorAdapter(Opcodes.ACC_PRIVATE, constructor, null, null, type);
        code.loadThis();
        code.invokeConstructor(OBJECT, Method.getMethod("void <init>()"));
        for (int i = 0; i < captured.length; i++) {
            type.visitField(Opcodes.ACC_FINAL, CAPTURED + i, captured[i].getDescriptor(), null, null);
            code.loadThis();
            code.loadArg(i);
            code.putField(self, CAPTURED + i, captured[i]);
        }
        code.returnValue();
    }

    private void addFactory(Method constructor) {
        Method factory = new Method(FACTORY, site.desc);
        GeneratorAdapter code = new GeneratorAdapter(Opcodes.ACC_STATIC, factory, null, null, type);
        code.newInstance(self);
        code.dup();
        code.loadArgs();
        code.invokeConstructor(self, constructor);
        code.returnValue();
    }

    /** {@code erased} is the method's type in its interface, and {@code generic} that with the type arguments. */
    private void addInterfaceMethod(Type erased, Handle body, Type generic) {
        Method method = new Method(site.name, erased.getDescriptor());
        GeneratorAdapter code = new GeneratorAdapter(Opcodes.ACC_PUBLIC, method, null, null, type);
        Type owner = Type.getObjectType(body.getOwner());
        List<Type> operands = new ArrayList<>(List.of(Type.getArgumentTypes(body.getDesc())));
        boolean constructs = body.getTag() == Opcodes.H_NEWINVOKESPECIAL;
        if (constructs) {
            code.newInstance(owner);
            code.dup();
        } else if (body.getTag() != Opcodes.H_INVOKESTATIC) {
            operands.add(0, owner);
        }
        for (int i = 0; i < captured.length; i++) {
            code.loadThis();
            code.getField(self, CAPTURED + i, captured[i]);
        }
        for (int i = 0; i < erased.getArgumentCount(); i++) {
            code.loadArg(i);
            convert(code, erased.getArgumentTypes()[i], generic.getArgumentTypes()[i]);
            convert(code, generic.getArgumentTypes()[i], operands.get(captured.length + i));
        }
        code.visitMethodInsn(callOpcode(body), body.getOwner(), body.getName(), body.getDesc(), body.isInterface());
        if (!erased.getReturnType().equals(Type.VOID_TYPE)) {
            convert(code, constructs ? owner : Type.getReturnType(body.getDesc()), erased.getReturnType());
        }
        code.returnValue();
    }

    private static int callOpcode(Handle body) {
        return switch (body.getTag()) {
            case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
            case Opcodes.H_NEWINVOKESPECIAL -> Opcodes.INVOKESPECIAL;
            case Opcodes.H_INVOKEINTERFACE -> Opcodes.INVOKEINTERFACE;
            default -> Opcodes.INVOKEVIRTUAL;
        };
    }

    /** Widens, boxes, unboxes or casts the value on the stack. */
    private static void convert(GeneratorAdapter code, Type from, Type to) {
        if (isPrimitive(from) && isPrimitive(to)) {
            code.cast(from, to);
        } else if (isPrimitive(from)) {
            code.valueOf(from);
        } else if (isPrimitive(to)) {
            // A Character may widen to a number, but is no Number.
            Type unboxed = from.equals(Type.getType(Character.class)) ? Type.CHAR_TYPE : to;
            code.unbox(unboxed);
            code.cast(unboxed, to);
        } else if (!from.equals(to)) {
            code.checkCast(to);
        }
    }

    private static boolean isPrimitive(Type type) {
        return type.getSort() < Type.ARRAY;
    }
}

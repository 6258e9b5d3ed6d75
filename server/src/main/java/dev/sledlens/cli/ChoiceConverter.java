package dev.sledlens.cli;

import dev.sledlens.text.Choices;
import java.util.Iterator;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads an option that names a constant. picocli's own would list the choices in capitals. */
abstract class ChoiceConverter<E extends Enum<E>> implements ITypeConverter<E>, Iterable<String> {
    private final E[] choices;

    ChoiceConverter(E[] choices) {
        this.choices = choices;
    }

    /** The words that a shell completes. */
    @Override
    public Iterator<String> iterator() {
        return Choices.namesOf(choices).iterator();
    }

    @Override
    public E convert(String text) {
        try {
            return Choices.named(text, choices);
        } catch (IllegalArgumentException unknown) {
            throw new TypeConversionException(unknown.getMessage());
        }
    }
}

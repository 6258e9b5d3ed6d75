package dev.sledlens.dwarf;

import org.jspecify.annotations.Nullable;

/** Reads the names of subprograms, quickest unit by unit. For one thread. A name that was not recorded is empty. */
public final class NameReader {
    private @Nullable UnitReader reader;

    /** The function's name as in the source, though a template's may end in its arguments. */
    public String name(Subprogram function) {
        return read(function.name);
    }

    /** The linkage name, or else the plain one, as a C function has. */
    public String symbol(Subprogram function) {
        return read(function.linkageName != null ? function.linkageName : function.name);
    }

    private String read(Subprogram.@Nullable StoredName name) {
        if (name == null) {
            return "";
        }
        reader = UnitReader.after(reader, name.unit());
        return reader.stringAt(name.unit().header().info(), name.form(), name.value())
                .string();
    }
}

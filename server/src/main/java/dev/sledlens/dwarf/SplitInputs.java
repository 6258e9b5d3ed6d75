package dev.sledlens.dwarf;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Where the units of split DWARF are. */
public interface SplitInputs {
    /** The .dwp file. */
    @Nullable
    DwarfInput findPackage();

    /** The files that may be the .dwo of this name, best first. */
    List<DwarfInput> findObjects(String dwoName, String compilationFolder);
}

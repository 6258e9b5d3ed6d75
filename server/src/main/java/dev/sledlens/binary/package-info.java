/**
 * Puts ELF files, Mach-O files and static archives behind one interface, {@link dev.sledlens.binary.BinaryFile}:
 * sections, symbols and relocations.
 *
 * <p>This package never knows an instrumentation mechanism or decodes DWARF.
 */
package dev.sledlens.binary;

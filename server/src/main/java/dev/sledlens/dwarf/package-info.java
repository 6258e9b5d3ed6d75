/**
 * Decodes DWARF 2 to 5 from the bytes of its sections: units, functions, inlining and line tables. {@link
 * dev.sledlens.dwarf.Dwarf} reads only each unit's root entry and file list; the rest is decoded on request.
 *
 * <p>This package never opens a file or knows the container format.
 */
package dev.sledlens.dwarf;

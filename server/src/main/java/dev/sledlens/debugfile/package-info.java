/**
 * Finds the files that hold a binary's debug information: separate debug files, dSYM bundles, Mach-O object files,
 * split DWARF and dwz's supplementary files. It refuses those of another build.
 *
 * <p>This package never decodes DWARF or uses the network.
 */
package dev.sledlens.debugfile;

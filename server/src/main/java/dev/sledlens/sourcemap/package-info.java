/**
 * Relates the paths that a build recorded to the files on this machine. It never reads a binary, and never guesses
 * where two files fit equally well.
 */
package dev.sledlens.sourcemap;

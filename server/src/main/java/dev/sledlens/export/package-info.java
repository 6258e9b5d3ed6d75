/**
 * Writes a profile for other tools, and as a flame graph. It takes names from a view, and never reads a binary.
 */
package dev.sledlens.export;

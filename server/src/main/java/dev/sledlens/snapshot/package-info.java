/**
 * Everything that is loaded at one moment, and the questions that it answers with the plain records of {@code view}. It
 * never loads a binary, and never chooses a word for a lens.
 */
package dev.sledlens.snapshot;

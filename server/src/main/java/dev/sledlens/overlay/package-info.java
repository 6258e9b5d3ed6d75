/**
 * Puts the records of {@code view} into words: lenses, hints, hovers, actions, lists and the status. It never reads a
 * file, asks nothing further, and imports no reader.
 */
package dev.sledlens.overlay;

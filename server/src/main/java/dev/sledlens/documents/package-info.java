/**
 * The texts that the editor has open, the texts that were compiled, and how to find a function's line in either. It
 * never reads a binary.
 */
package dev.sledlens.documents;

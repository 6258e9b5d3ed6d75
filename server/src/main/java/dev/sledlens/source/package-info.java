/**
 * Finds the functions in C, C++, Objective-C and Rust text, and follows them through edits.
 *
 * <p>{@link dev.sledlens.source.SourceOutline} says where a function is written, {@link
 * dev.sledlens.source.FunctionTracker} where it went after an edit, and {@link dev.sledlens.source.Attributes} reads
 * and writes its XRay attributes. They recognise definitions by the tokens nearby, so half-typed code hides no other
 * function.
 *
 * <p>This package never opens a file, expands an include or knows a binary.
 */
package dev.sledlens.source;

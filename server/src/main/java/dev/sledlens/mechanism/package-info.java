/**
 * The seam for ways to instrument a program: what a {@link dev.sledlens.mechanism.Mechanism} must read from a binary.
 * Neither this package nor a mechanism ever knows source files.
 */
package dev.sledlens.mechanism;

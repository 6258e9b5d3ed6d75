/**
 * The seam for ways to instrument a program: what a {@link dev.sledlens.mechanism.Mechanism} must read from a binary.
 * A mechanism never knows source files.
 */
package dev.sledlens.mechanism;

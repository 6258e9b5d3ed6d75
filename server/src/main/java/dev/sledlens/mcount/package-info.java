/** Finds the calls of {@code mcount} and {@code __fentry__} that {@code -pg} adds. It never knows source files. */
package dev.sledlens.mcount;

/** Reads the NOPs that {@code -fpatchable-function-entry} leaves at functions. It never knows source files. */
package dev.sledlens.patchable;

/** Finds each function of one build in the next by its identity. It never reads a file. */
package dev.sledlens.builddiff;

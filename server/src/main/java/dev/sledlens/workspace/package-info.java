/**
 * Decides what to load and when, and owns the snapshot: it builds the next one aside, swaps it in, and closes what no
 * request holds any more. It never holds the rules of the packages that it calls.
 */
package dev.sledlens.workspace;

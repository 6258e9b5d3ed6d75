/**
 * What is known of a compiled function or a probe, as immutable records that every later layer reads. It never reads a
 * file, and holds nothing that does.
 */
package dev.sledlens.model;

/**
 * Reads logs: each {@code TraceFormat} streams the calls of one kind of log into a {@code CallSink}. It never keeps a
 * record, and knows no binary.
 */
package dev.sledlens.trace;

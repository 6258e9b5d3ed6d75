/**
 * The files that Sledlens writes to read again later: a log's manifest and a saved profile. It never opens a binary, and
 * never stops reading a version that was released.
 */
package dev.sledlens.stored;

/**
 * Reads ranges of files and of memory, through a cursor whose errors name the file, the section and the offset. It
 * also tells when a file has changed, and has the small tools that all readers share.
 *
 * <p>This package never maps a file, which would crash on truncation, or interrupts a thread, which would close the
 * file for all.
 */
package dev.sledlens.bytes;

/**
 * Finds the instrumented binaries in a workspace's build folders, with a bounded amount of work for each scan, and
 * chooses among the builds of one program.
 *
 * <p>This package never reads more of a binary than its headers.
 */
package dev.sledlens.discovery;

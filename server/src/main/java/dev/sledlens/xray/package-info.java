/**
 * Reads XRay's sled table and function index, counts function IDs as the runtime does, and reads and writes the YAML
 * maps of {@code llvm-xray extract}. A sled is a run of no-ops that the runtime can patch into a call.
 *
 * <p>This package never knows a source file.
 */
package dev.sledlens.xray;

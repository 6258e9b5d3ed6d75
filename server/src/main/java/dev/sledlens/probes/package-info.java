/**
 * Reads the static probes of DTrace (DOF sections) and SystemTap (SDT notes), and words the command that attaches to
 * one.
 *
 * <p>This package never knows a source file or starts a tracer.
 */
package dev.sledlens.probes;

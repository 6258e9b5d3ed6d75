/** Reads the ftrace sites and the tracepoints of a Linux kernel or module. It never knows source files. */
package dev.sledlens.kernel;

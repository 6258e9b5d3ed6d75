/**
 * Writes the shell commands that attach a tracer or debugger. Users paste them and run them as root, and a binary
 * chooses its own names, so a name or path that a tool's language cannot hold as plain text gets no command of that
 * tool. It never runs a command.
 */
package dev.sledlens.attach;

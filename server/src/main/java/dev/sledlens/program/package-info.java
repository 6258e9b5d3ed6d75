/**
 * One build of a binary: its open files, the tables of its mechanisms, and its debug information decoded a unit at a
 * time. It never names a function or knows a local source file.
 */
package dev.sledlens.program;

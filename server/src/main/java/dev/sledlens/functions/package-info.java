/**
 * The one way from a mechanism's table and the debug information to finished records of functions, for one source file
 * or for a whole binary. It never changes a record, and never knows an editor's text.
 */
package dev.sledlens.functions;

/**
 * Finds the command that compiled a unit, and reads what its flags and attribute lists ask of XRay. It never decides
 * why a function has no sleds.
 */
package dev.sledlens.compileflags;

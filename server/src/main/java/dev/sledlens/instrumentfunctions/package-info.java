/** Finds the calls that {@code -finstrument-functions} adds at entries and exits. It never knows source files. */
package dev.sledlens.instrumentfunctions;

/** Writes counts, addresses, times and faults, and keeps foreign names harmless. It never knows what it writes about. */
package dev.sledlens.text;

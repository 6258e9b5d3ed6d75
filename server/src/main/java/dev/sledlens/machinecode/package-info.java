/**
 * Reads as much of x86-64 and AArch64 code as it takes to find calls and NOPs. It never knows what a mechanism makes
 * of them.
 */
package dev.sledlens.machinecode;

/** Compares two runs function by function, and tells a change from noise. It never chooses words. */
package dev.sledlens.comparison;

/**
 * Reads {@code .sledlens.yaml} and the client's values into {@link dev.sledlens.settings.Settings}, and expands the
 * globs in them. Each fault is reported with its line.
 *
 * <p>This package never lets one bad value cost the others, or opens a binary.
 */
package dev.sledlens.settings;

/**
 * Runs a program with XRay's tracing on, and leaves its logs with their manifests. No other package starts a program,
 * and the server never uses this one. It never changes a log.
 */
package dev.sledlens.record;

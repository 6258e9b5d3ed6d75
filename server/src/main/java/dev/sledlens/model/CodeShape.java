package dev.sledlens.model;

/**
 * What a function's machine code shows of its length, which XRay's thresholds go by.
 *
 * @param instructions without padding
 * @param hasLoop whether it surely has one
 * @param jumpsBack false if it surely has none
 */
public record CodeShape(int instructions, boolean hasLoop, boolean jumpsBack, boolean makesCalls) {}

package dev.sledlens.model;

/**
 * What a function's machine code shows of the two things that XRay's threshold goes by.
 *
 * @param instructions without padding
 * @param hasLoop whether it surely has one
 * @param jumpsBack false if it surely has none
 */
public record CodeShape(int instructions, boolean hasLoop, boolean jumpsBack) {}

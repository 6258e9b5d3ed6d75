/** A step of the build, which turns the compiled lambdas into plain classes. It is not in the jar. */
package dev.sledlens.desugar;

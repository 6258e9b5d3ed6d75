/**
 * Turns a C++ (Itanium ABI) or Rust symbol into the name that LLVM's demangler prints. {@link
 * dev.sledlens.demangle.Demangler} is the entry point.
 *
 * <p>This package never throws on a bad symbol, or does unbounded work on one.
 */
package dev.sledlens.demangle;

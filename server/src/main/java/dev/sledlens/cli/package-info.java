/**
 * The command line: it parses arguments, asks a workspace that loads once, and prints the overlay's words or JSON. It
 * never works out a function's name or line.
 */
package dev.sledlens.cli;

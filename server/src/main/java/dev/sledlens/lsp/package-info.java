/**
 * The language server: it takes requests from the protocol, asks the workspace, and sends back the overlay's words. It
 * never reads a binary, and its protocol thread never waits for a disk.
 */
package dev.sledlens.lsp;

/** Decides which function of which loaded binary a log's numbers belong to. It never reads a log's records. */
package dev.sledlens.attribution;

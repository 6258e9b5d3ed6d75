/**
 * What a snapshot answers, as plain records for the overlay to put into words. Lines count from 0, in the text that the
 * editor has now. No record here ever reads a file.
 */
package dev.sledlens.view;

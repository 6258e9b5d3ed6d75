/** Turns a stream of entries and exits into what each function cost. It knows no log format, and keeps no record. */
package dev.sledlens.profile;

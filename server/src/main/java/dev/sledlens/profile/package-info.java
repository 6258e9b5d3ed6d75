/**
 * Turns a stream of entries and exits into what each function and each stack cost. {@code ProfileBuilder} counts into
 * tallies, and {@code Profile} is the result. It knows no log format, and keeps no record.
 */
package dev.sledlens.profile;

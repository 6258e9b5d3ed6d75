/**
 * Turns a stream of entries and exits into what each function and each stack cost. {@code ProfileBuilder} counts into
 * tallies, and {@code Profile} is the result. It never knows a log format or keeps a record.
 */
package dev.sledlens.profile;

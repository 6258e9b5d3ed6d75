/**
 * A loaded build as a workspace sees it: its catalogs of functions, its sources here, what the last rebuild changed,
 * and why it may show nothing. It never decides what to load.
 */
package dev.sledlens.builds;

/**
 * Says which function of which binary a trace's numbers belong to, and how sure that is: by a manifest, by name, or by
 * what a log betrays of its build. It never shows a guess without a doubt.
 */
package dev.sledlens.attribution;

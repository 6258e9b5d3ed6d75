/** Takes each function symbol for a site, since a uprobe needs nothing of the compiler. It never knows source files. */
package dev.sledlens.uprobe;

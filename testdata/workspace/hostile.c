// Names that would be links, markup and terminal escapes if they were not kept as text.
#include <sys/sdt.h>

#define NAME "`[run](command:evil)` <img src=x> | \033[31m\"\\"

__attribute__((xray_always_instrument)) int marked(int x) __asm__(NAME);
int marked(int x) { return x + 1; }

static inline __attribute__((always_inline)) int inlined(int x) { return x * *(volatile int *)8; }

__attribute__((xray_always_instrument)) int holder(int x) __asm__("holder" NAME);
int holder(int x) {
  DTRACE_PROBE(hostile, fired);
  return inlined(x);
}

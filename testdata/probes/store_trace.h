#define _SDT_HAS_SEMAPHORES 1
#include <sys/sdt.h>

#define SEMAPHORE(name) \
  volatile unsigned short store_##name##_semaphore __attribute__((section(".probes"), visibility("hidden")))

#define TRACE_VALUE(name, value) DTRACE_PROBE1(store, name, value)
#define TRACE_FLUSH(count) TRACE_VALUE(flush__start, count)

extern SEMAPHORE(touch);

static inline __attribute__((always_inline)) int touch(int key) {
  DTRACE_PROBE1(store, touch, key);
  return key * 3;
}

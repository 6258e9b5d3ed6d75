#include "store_trace.h"

SEMAPHORE(touch);
SEMAPHORE(put);
SEMAPHORE(flush__start);
SEMAPHORE(idle);
SEMAPHORE(dropped);

volatile int total;

__attribute__((noinline)) int get(int key) {
  return touch(key) + total;
}

__attribute__((noinline)) void put(int key, const char *value) {
  if (store_put_semaphore) {
    DTRACE_PROBE2(store, put, key, value);
  }
  total = touch(key);
}

__attribute__((noinline)) void flush(void) {
  TRACE_FLUSH(total);
  total = 0;
}

void never_called(int key) {
  total = key;
  DTRACE_PROBE1(store, dropped, key);
}

int main(int argc, char **argv) {
  put(touch(argc), argv[0]);
  flush();
  DTRACE_PROBE(store, idle);
  return get(argc);
}

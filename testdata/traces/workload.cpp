// Writes a log with threads, a library, recursion, tail calls, arguments, events and exceptions.
//
//   workload MODE OPTIONS ROUNDS [throw|typed]
#include <cstdlib>
#include <cstring>
#include <pthread.h>
#include <xray/xray_interface.h>
#include <xray/xray_log_interface.h>

#define TRACED [[clang::xray_always_instrument, gnu::noinline]]

int in_library(int rounds);

static int rounds;
static bool throws, typed;
static volatile int sink;

TRACED int recurse(int depth) {
  if (depth > 0)
    sink = recurse(depth - 1);
  return sink;
}

TRACED [[clang::xray_log_args(1)]] int logs_argument(int x) { return in_library(x % 50 * 20) + 1; }

TRACED int tail(int x) { return logs_argument(x + 1); }

// The runtime crashes unless this sled leaves the stack aligned, as it does with its arguments already in place.
TRACED void typed_event(size_t type, const char *data, size_t size) { __xray_typedevent(type, data, size); }

TRACED void events() {
  __xray_customevent("hello", 5);
  if (typed)
    typed_event(7, "typed", 5);
  sink = 0;
}

TRACED void thrower(int x) {
  if (throws && x % 2 == 1)
    throw x;
}

TRACED void catcher(int x) {
  try {
    thrower(x);
  } catch (int) {
    sink = 1;
  }
}

TRACED void *work(void *) {
  for (int i = 0; i < rounds; i++) {
    sink = recurse(2) + tail(i);
    events();
    catcher(i);
  }
  return nullptr;
}

[[clang::xray_never_instrument]] int main(int argc, char **argv) {
  rounds = std::atoi(argv[3]);
  throws = argc > 4 && std::strcmp(argv[4], "throw") == 0;
  typed = argc > 4 && std::strcmp(argv[4], "typed") == 0;
  if (__xray_log_select_mode(argv[1]) != XRAY_REGISTRATION_OK ||
      __xray_log_init_mode(argv[1], argv[2]) != XRAY_LOG_INITIALIZED)
    return 1;
  __xray_patch();

  pthread_t threads[3];
  for (pthread_t &thread : threads)
    pthread_create(&thread, nullptr, work, nullptr);
  for (pthread_t thread : threads)
    pthread_join(thread, nullptr);

  __xray_log_finalize();
  __xray_log_flushLog();
}

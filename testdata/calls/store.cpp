// A program whose source fixes who calls whom, how often, and for at least how long.
#include <pthread.h>
#include <unistd.h>

#define TRACED [[clang::xray_always_instrument, gnu::noinline, clang::disable_tail_calls]]
#define UNTRACED [[clang::xray_never_instrument, gnu::noinline, clang::disable_tail_calls]]

static volatile int sink;

TRACED void flush() {
  usleep(200000);
}

[[clang::xray_log_args(1)]] TRACED void store(long block) {
  usleep(1000);
  if (block == 42)
    flush(); // the slow call
}

TRACED void serve(long first) {
  for (long block = first; block < first + 10; block++)
    store(block); // once in a loop
}

TRACED void backup() {
  store(1); // on two lines
  store(2);
}

TRACED void descend(int depth) {
  usleep(2000);
  if (depth > 1)
    descend(depth - 1);
}

TRACED void checksum() {
  sink = sink + 1;
}

UNTRACED void helper() {
  checksum();
}

TRACED void audit() {
  checksum(); // also through a function without sleds
  helper();
}

TRACED void dispatch(void (*volatile handler)()) {
  checksum(); // also through a pointer
  handler();
}

[[clang::xray_always_instrument, gnu::noinline]] void forward() {
  [[clang::musttail]] return checksum();
}

TRACED void relay() {
  checksum(); // also through a tail call
  forward();
}

struct Key {
  int value;
};

TRACED bool operator<(Key a, Key b) {
  usleep(30000);
  return a.value < b.value;
}

void hostile() asm("</script><img src=x onerror=alert(1)>;[a](command:b)|`*{{data}} 7");
TRACED void hostile() {
  usleep(30000);
}

TRACED void unused() {
  sink = 0;
}

TRACED void *worker(void *) {
  serve(100);
  return nullptr;
}

TRACED int main() {
  pthread_t thread;
  pthread_create(&thread, nullptr, worker, nullptr);
  serve(40);
  backup();
  descend(5);
  audit();
  dispatch(checksum);
  relay();
  hostile();
  pthread_join(thread, nullptr);
  return Key{2} < Key{sink - 10};
}

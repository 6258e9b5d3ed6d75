#include <sys/sdt.h>

// Each instance is in a group of its own, with its own note section. The two have the same code.
template <class Key> __attribute__((noinline)) Key find(Key key) {
  DTRACE_PROBE(cache, find);
  return key + 1;
}

extern "C" int main(int argc, char **) {
  DTRACE_PROBE1(cache, start, argc);
  return find<int>(argc) + find<unsigned>(argc);
}

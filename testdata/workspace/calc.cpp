// Each kind of lens, on lines that a test can name.
#include "calc.h"

volatile int sink;

TRACED int fallback(int b) { return sink + b; }

TRACED
int parse(int a, int b) {
  if (a < 0)
    return fallback(b);
  if (a == 0)
    return 1;
  sink = fallback(a);
  return sink * b;
}

[[gnu::noinline]] int sum(int count) {
  for (int i = 0; i < count; i++)
    sink = sink + i;
  return sink;
}

TRACED [[clang::xray_log_args(1)]] void report(const char *text, unsigned long size) {
  __xray_customevent(text, size);
#ifdef TYPED
  __xray_typedevent(1, text, size);
  __xray_typedevent(2, text, size);
#endif
  sink = 0;
}

/* 😀 größe */ TRACED int größe(int x) { return twice(x) + twice(2L); } // 名前

#define GETTERS TRACED int first() { return 1; } [[gnu::noinline]] int second() { while (sink) {} return 2; }
GETTERS

static int helper(int x) { return x + sink; }
TRACED int left(int x) { return helper(x) * 2; }
TRACED int right(int x) { return helper(x) * 3; }

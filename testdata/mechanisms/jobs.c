// Functions that compilers keep, clone, split and inline. It needs no C library.
#define NOINLINE __attribute__((noinline))

volatile int done;
void fail(int code) __attribute__((cold, visibility("hidden")));

static inline int square(int x) {
  return x * x + done;
}

// GCC makes scale.constprop.0 of it.
static NOINLINE int scale(int x, int factor) {
  for (int i = 0; i < done; i++)
    x = x * factor + done;
  return x;
}

// GCC moves the call of fail to check.cold.
NOINLINE int check(int x) {
  if (x < 0) {
    fail(x);
    done = x;
    return -1;
  }
  return square(x);
}

// It is inlined into main, and kept for other files.
int twice(int x) {
  return 2 * x + done;
}

NOINLINE void finish(void) {
  done = 1;
}

NOINLINE __attribute__((no_instrument_function, patchable_function_entry(0, 0))) int quiet(int x) {
  return x + done;
}

int main(int count, char **arguments) {
  int sum = scale(count, 7) + scale(count + 1, 7) + check(count) + square(count) + twice(count) + quiet(count);
  finish();
  return sum == 0 && arguments;
}

// GCC finds the two identical, and leaves the code of one out of the debug information.
int drain(int limit) {
  while (done < limit)
    done += limit;
  return done;
}

int flush(int limit) {
  while (done < limit)
    done += limit;
  return done;
}

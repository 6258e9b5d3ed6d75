// One function for each kind of sled, and two that a linker can fold into one.
#define TRACED __attribute__((xray_always_instrument, noinline))

volatile int sink;

TRACED int twin_a(int x) { return x * 3 + sink; }

TRACED int twin_b(int x) { return x * 3 + sink; }

TRACED int tail(int x) { return twin_a(x + 1); }

TRACED __attribute__((xray_log_args(1))) int logs_argument(int x) { return x - sink; }

TRACED void events(void) {
  __xray_customevent("custom", 6);
#ifdef TYPED
  __xray_typedevent(7, "typed", 5);
#endif
  sink = 1;
}

#ifdef FAR_TWIN
TRACED int twin_c(int x) { return x * 3 + sink; }
#endif

// Instrumented by the threshold alone.
__attribute__((noinline)) int plain(int x) { return x ^ sink; }

int run(void) {
  events();
  return twin_a(1) + twin_b(2) + tail(3) + logs_argument(4) + plain(5);
}

volatile int sink;

static int c_inlined(int n) {
  sink = n;
  return sink * 5;
}

int c_dropped(int n) {
  for (int i = 0; i < n; i++)
    sink = i;
  return sink;
}

__attribute__((xray_never_instrument, noinline)) int c_never(int n);

int c_never(int n) {
  for (int i = 0; i < n; i++)
    sink = i + 1;
  return sink;
}

__attribute__((noinline))
int c_small(int n) {
  return n + sink;
}

__attribute__((xray_always_instrument))
int c_traced(int n) {
  return c_inlined(n) + c_never(n) + c_small(n) + 1;
}

#define TRACED [[clang::xray_always_instrument, gnu::noinline]]

extern "C" volatile int sink;

TRACED inline int kept_without_debug_info(int n) {
  sink = n;
  return sink + 1;
}

[[clang::xray_always_instrument]]
inline int inlined_here_kept_without_debug_info(int n) {
  sink = n;
  return sink + 2;
}

[[clang::xray_always_instrument]]
inline int inlined_here_kept_with_line_tables(int n)
{
  sink = n;
  return sink + 3;
}

TRACED inline int kept_without_xray(int n) {
  sink = n;
  return sink + 4;
}

#include "shared.h"

extern "C" int c_traced(int), from_gcc(int);
int use_no_debug(), without_the_flag(int), use_accessors();
void use_line_tables();

static int inlined(int n) {
  sink = n;
  return sink * 3;
}

int inlined_and_dropped(int n) {
  sink = n;
  return sink * 9;
}

[[clang::xray_always_instrument]]
static int always_yet_inlined(int n) {
  sink = n;
  return sink * 11;
}

int dropped(int n) {
  for (int i = 0; i < n; i++)
    sink = i;
  return sink;
}

[[clang::xray_never_instrument, gnu::noinline]]
int never(int n) {
  for (int i = 0; i < n; i++)
    sink = i + 2;
  return sink;
}

[[gnu::noinline]]
int small(int n) {
  return inlined(n) + 1;
}

#define TIMES_8(code) code code code code code code code code

[[gnu::noinline]]
void on_a_list() {
  TIMES_8(TIMES_8(TIMES_8(sink = 1;)))
}

template <bool Loops, int Step>
[[gnu::noinline]] int some_instances(int n) {
  if constexpr (Loops)
    while (sink < n)
      sink = sink + Step;
  return sink + Step;
}

template <int Step>
TRACED int all_instances() {
  return sink + Step;
}

template <int Step>
[[gnu::noinline]] int no_instance() {
  return sink - Step;
}

TRACED int traced(int n) {
  return inlined(n) + inlined_and_dropped(n) + always_yet_inlined(n);
}

TRACED int use_shared(int n) {
  return kept_without_debug_info(n) + inlined_here_kept_without_debug_info(n) + inlined_here_kept_with_line_tables(n) +
         kept_without_xray(n);
}

[[clang::xray_always_instrument]]
int main(int n, char **) {
  on_a_list();
  use_line_tables();
  n += some_instances<true, 1>(n) + some_instances<true, 2>(n) + some_instances<false, 3>(n);
  n += all_instances<1>() + all_instances<2>() + no_instance<1>() + no_instance<2>();
  n += c_traced(n) + from_gcc(n) + use_no_debug() + without_the_flag(n) + use_accessors() + use_shared(n);
  return traced(n) + never(n) + small(n) + 1;
}

#include "shapes.h"

// The least of <coroutine>, so that no target needs its C++ library.
#define GLUE __attribute__((always_inline, nodebug, xray_never_instrument))

namespace std {
template <typename Result, typename...>
struct coroutine_traits : Result {};

template <typename Promise = void>
struct coroutine_handle {
  void *frame;
  GLUE static coroutine_handle from_address(void *frame) noexcept { return {frame}; }
};
}  // namespace std

struct Pause {
  GLUE bool await_ready() noexcept { return sink(127); }
  template <typename Handle>
  GLUE void await_suspend(Handle) noexcept {}
  GLUE void await_resume() noexcept {}
};

struct Task {
  struct promise_type {
    GLUE Task get_return_object() { return {}; }
    GLUE Pause initial_suspend() { return {}; }
    GLUE Pause final_suspend() noexcept { return {}; }
    GLUE void return_void() {}
    GLUE void unhandled_exception() {}
  };
};

KEEP Task
count_down(int value) {  //: count_down(int)
  sink(value);
  co_await Pause{};
  sink(value + 131);
}

KEEP int run_coroutine(int value) {  //: run_coroutine(int)
  count_down(value);
  return sink(137) + 1;
}

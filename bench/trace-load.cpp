// Writes an XRay log of about RECORDS records (default: 10 million) to xray-log.* in the current folder.
//
//   clang++ -O2 -fxray-instrument -pthread trace-load.cpp -o trace-load
//   ./trace-load xray-basic|xray-fdr [RECORDS]
#include <cstdio>
#include <cstdlib>
#include <string>
#include <thread>
#include <utility>
#include <vector>
#include <xray/xray_interface.h>
#include <xray/xray_log_interface.h>

#define TRACED [[clang::xray_always_instrument, gnu::noinline]]
#define UNTRACED [[clang::xray_never_instrument]]

constexpr int Threads = 4;
constexpr int Handlers = 200;
constexpr long RecordsPerRequest = 6;
constexpr long BufferBytes = 16384;

static thread_local volatile unsigned sink;

TRACED void spin(unsigned rounds) {
  for (unsigned i = 0; i < rounds; i++)
    sink = sink + i;
}

template <int N> TRACED void handle(unsigned request) {
  spin(request % 64 == 0 ? 500 : N % 16);
  spin(request % 8);
  sink = N;
}

template <int... N> UNTRACED void serve(long requests, std::integer_sequence<int, N...>) {
  void (*const handlers[])(unsigned) = {handle<N>...};
  for (long request = 0; request < requests; request++)
    handlers[request % Handlers](request / Handlers);
}

UNTRACED int main(int argc, char **argv) {
  if (argc < 2 || __xray_log_select_mode(argv[1]) != XRAY_REGISTRATION_OK) {
    std::fputs("usage: trace-load xray-basic|xray-fdr [RECORDS]\n", stderr);
    return 2;
  }
  long records = argc > 2 ? std::atol(argv[2]) : 10'000'000;
  // The flight recorder gets twice the room that its 8-byte records need, so that it overwrites none.
  std::string options = "func_duration_threshold_us=0 buffer_size=" + std::to_string(BufferBytes) +
                        " buffer_max=" + std::to_string(records * 16 / BufferBytes + 2 * Threads);
  if (__xray_log_init_mode(argv[1], options.c_str()) != XRAY_LOG_INITIALIZED)
    return 1;
  __xray_patch();

  // llvm-xray gives up on a record that is older than the log's first, so one thread's buffer goes out first.
  std::thread(spin, 1).join();
  long requests = records / RecordsPerRequest / Threads;
  std::vector<std::thread> threads;
  for (int i = 0; i < Threads; i++)
    threads.emplace_back([=] { serve(requests, std::make_integer_sequence<int, Handlers>()); });
  for (std::thread &thread : threads)
    thread.join();

  __xray_log_finalize();
  __xray_log_flushLog();
}

// Linked with sleds.c and the XRay runtime: prints the IDs that the runtime uses, with link-time addresses.
#include <cstdio>
#include <link.h>
#include <xray/xray_interface.h>

extern "C" {
int twin_a(int), twin_b(int), tail(int), logs_argument(int), plain(int), run();
void events();
}

static uintptr_t bias;
static int firstId;

static void remember(int32_t id, XRayEntryType) {
  if (firstId == 0)
    firstId = id;
}

template <class Result, class... Arguments> static void call(Result (*volatile function)(Arguments...)) {
  firstId = 0;
  function(Arguments()...);
  std::printf("handler %d %zx\n", firstId, reinterpret_cast<uintptr_t>(function) - bias);
}

int main() {
  dl_iterate_phdr([](dl_phdr_info *program, size_t, void *) { return bias = program->dlpi_addr, 1; }, nullptr);
  for (size_t id = 1; id <= __xray_max_function_id(); id++)
    std::printf("index %zu %zx\n", id, __xray_function_address(id) - bias);

  __xray_set_handler(remember);
  __xray_set_handler_arg1([](int32_t id, XRayEntryType type, uint64_t) { remember(id, type); });
  __xray_patch();
  call(twin_a);
  call(twin_b);
  call(tail);
  call(logs_argument);
  call(events);
  call(plain);
  call(run);
}

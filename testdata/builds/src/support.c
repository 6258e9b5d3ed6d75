// What the other files need to link without a C library or the XRay runtime. It is compiled without sleds.
static char heap[1024];
static volatile int total;

__attribute__((noinline)) int sink(int value) { return total += value; }

#define STUB(name, symbol) \
  __attribute__((weak)) void *name(void) __asm__(PREFIX symbol); \
  void *name(void) { return heap; }
#ifdef __APPLE__
#define PREFIX "_"
#else
#define PREFIX ""
#endif

STUB(new32, "_Znwj")
STUB(new64, "_Znwm")
STUB(delete32, "_ZdlPvj")
STUB(delete64, "_ZdlPvm")
STUB(delete_unsized, "_ZdlPv")
STUB(pure, "__cxa_pure_virtual")
#ifdef __s390x__
STUB(entry, "__xray_FunctionEntry")
STUB(leave, "__xray_FunctionExit")
#endif

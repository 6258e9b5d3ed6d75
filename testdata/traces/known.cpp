// Programs whose source fixes how often each function is called, and the least that it takes.
//
//   XRAY_OPTIONS="patch_premain=true xray_mode=MODE" known SCENARIO
#include <atomic>
#include <csetjmp>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <pthread.h>
#include <sys/wait.h>
#include <ucontext.h>
#include <unistd.h>
#include <xray/xray_log_interface.h>

#define TRACED extern "C" [[clang::xray_always_instrument, gnu::noinline]]
#define UNTRACED [[clang::xray_never_instrument]] static

TRACED void tiny() {}
TRACED void bystander() { usleep(2000); }

TRACED void flush() { usleep(200000); }

TRACED [[clang::xray_log_args(1)]] void store(long key) {
  usleep(1000);
  if (key == 42)
    flush();
}

TRACED void serve() {
  for (int key = 40; key < 44; key++)
    store(key);
}

TRACED void *replicate(void *) {
  store(1);
  store(2);
  return nullptr;
}

TRACED void bottom() { usleep(10000); }

TRACED void walk(int depth) {
  if (depth > 1)
    walk(depth - 1);
  else
    bottom();
}

TRACED void clean() {
  pthread_t thread;
  pthread_create(&thread, nullptr, replicate, nullptr);
  serve();
  walk(5);
  pthread_join(thread, nullptr);
}

TRACED void thrower() { throw 1; }

TRACED void catcher() {
  try {
    thrower();
  } catch (int) {
  }
}

static jmp_buf recovery;

TRACED void interpret(bool outermost) {
  if (!outermost)
    longjmp(recovery, 1);
  usleep(50000);
  for (volatile int round = 0; round < 20; round = round + 1)
    if (!setjmp(recovery))
      interpret(false);
}

static ucontext_t home, fiber;

TRACED void suspended() {
  swapcontext(&fiber, &home);
  usleep(50000);
}

TRACED void resume() { swapcontext(&home, &fiber); }

UNTRACED void fibers() {
  static char stack[1 << 16];
  getcontext(&fiber);
  fiber.uc_stack.ss_sp = stack;
  fiber.uc_stack.ss_size = sizeof stack;
  fiber.uc_link = &home;
  makecontext(&fiber, suspended, 0);
  resume();
  resume();
}

TRACED bool spawn() { return fork() == 0; }

// Each child calls `tiny` 10 times as often as the one before, so that the last fills more than one buffer.
UNTRACED void forks() {
  for (int calls = 1; calls <= 1000; calls *= 10) {
    if (spawn()) {
      for (int i = 0; i < calls; i++)
        tiny();
      exit(0);
    }
    wait(nullptr);
  }
}

static std::atomic<bool> idle;

TRACED void pooled() {}

UNTRACED void *pool(void *) {
  for (int i = 0; i < 600; i++)
    pooled();
  idle = true;
  for (;;)
    pause();
}

UNTRACED void leaveAThreadIdle() {
  pthread_t thread;
  pthread_create(&thread, nullptr, pool, nullptr);
  while (!idle)
    usleep(1000);
}

UNTRACED void run(const char *scenario) {
  auto is = [=](const char *name) { return std::strcmp(scenario, name) == 0; };
  if (is("clean"))
    clean();
  if (is("deep"))
    walk(100);
  for (int i = 0; is("throws") && i < 100; i++)
    catcher();
  if (is("longjmp"))
    interpret(true);
  if (is("fibers"))
    fibers();
  if (is("forks"))
    forks();
  if (is("idle"))
    leaveAThreadIdle();
  for (int i = 0; (is("many") || is("killed")) && i < 1000; i++)
    tiny();
  if (is("killed"))
    raise(SIGKILL);
}

[[clang::xray_never_instrument]] int main(int, char **argv) {
  // The runtime starts only basic mode by itself.
  if (std::strcmp(__xray_log_get_current_mode(), "xray-fdr") == 0)
    __xray_log_init_mode("xray-fdr", "");
  bystander();
  run(argv[1]);
  __xray_log_finalize();
  __xray_log_flushLog();
}

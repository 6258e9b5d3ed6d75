// What the tests of `sledlens record` run. With -DLIBRARY=name it is a library, and with -DHOST the program that loads them.
#include <dlfcn.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define TRACED __attribute__((xray_always_instrument, noinline))
#define UNTRACED __attribute__((xray_never_instrument))

#if defined(LIBRARY)

TRACED void LIBRARY(void) {}

#elif defined(HOST)

void first(void), second(void);

TRACED int main(void) {
  first();
  second();
  second();
  for (int load = 0; load < 2; load++) {
    void *library = dlopen("./libplugin.so", RTLD_NOW);
    for (int call = 0; call < 3; call++)
      ((void (*)(void))dlsym(library, "plugin"))();
    dlclose(library);
  }
}

#else

static volatile int sink;
static volatile sig_atomic_t signals, pool_is_idle;

TRACED void tick(void) { sink++; }
TRACED void pooled(void) { sink++; }

TRACED void descend(int depth) {
  if (depth > 0)
    descend(depth - 1);
  sink++;
}

// This thread is still alive when the program exits.
UNTRACED static void *pool(void *unused) {
  for (int call = 0; call < 10; call++)
    pooled();
  pool_is_idle = 1;
  for (;;)
    pause();
}

UNTRACED static void count_signal(int number) { signals++; }

TRACED int main(int count, char **arguments) {
  for (int call = 0; call < 3; call++)
    tick();
  if (count > 1 && strcmp(arguments[1], "wait") == 0) {
    signal(SIGINT, count_signal);
    puts("waiting");
    fflush(stdout);
    while (!signals)
      usleep(1000);
    // Long enough for a second signal to arrive, if one were sent.
    sleep(1);
    printf("%d signal\n", signals);
    fflush(stdout);
    signal(SIGINT, SIG_DFL);
    raise(SIGINT);
  } else if (count > 1) {
    pthread_t thread;
    pthread_create(&thread, NULL, pool, NULL);
    descend(5000);
    for (int call = 0; call < 100; call++)
      tick();
    while (!pool_is_idle)
      usleep(1000);
    for (int typed; (typed = getchar()) != EOF;)
      putchar(typed);
    puts(arguments[count - 1]);
    return count > 2 ? 3 : 0;
  }
}

#endif

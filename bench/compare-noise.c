// A small server's loop for the benchmark of `sledlens compare`. All but wait_for_disk work on the processor, so other
// programs slow them down. With -DSLOW=name one function does twice the work, and every function has another ID.
#include <string.h>
#include <unistd.h>

#define TRACED __attribute__((xray_always_instrument, noinline))
#define TEXT(name) #name
#define NAME(name) TEXT(name)
#define WORK(steps) work(strcmp(__func__, NAME(SLOW)) == 0 ? 2 * (steps) : (steps))

static volatile unsigned long state = 1;

__attribute__((xray_never_instrument, noinline)) static void work(long steps) {
  unsigned long value = state;
  for (long step = 0; step < steps; step++)
    value = (value ^ value >> 31) * 6364136223846793005ul + 1;
  state = value;
}

#ifdef SLOW
TRACED void shifts_the_ids(void) { state++; }
#endif

TRACED void hash(void) { WORK(4000); state++; }
TRACED void parse(int request) { WORK(20000 + 10000 * (request % 7)); state++; }
TRACED void render(void) { WORK(100000); state++; }
TRACED void compact(void) { WORK(1500000); state++; }
TRACED void wait_for_disk(void) { usleep(2000); state++; }

TRACED void serve(int request) {
  parse(request);
  for (int i = 0; i < 10; i++)
    hash();
  render();
  if (request % 20 == 0) {
    compact();
    wait_for_disk();
  }
  state++;
}

TRACED int main(void) {
  for (int request = 0; request < 400; request++)
    serve(request);
  return 0;
}

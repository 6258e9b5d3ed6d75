// Two builds of one program. IDs follow the order of the functions that have sleds:
//   shop       price 1, tax 2, checkout 3, main 4
//   shop-next  audit 1, refund 2, price 3, checkout 4, main 5; tax is inlined
#include <unistd.h>

#define TRACED __attribute__((xray_always_instrument, noinline))
volatile int total;

#ifdef NEXT
TRACED void audit(void) { total = 0; }
TRACED void refund(void) { total = -1; }
#define TAX static inline __attribute__((always_inline))
#else
#define TAX TRACED
#endif

TRACED void price(void) { usleep(2000); total++; }
TAX void tax(void) { usleep(1000); total++; }

TRACED void checkout(void) {
  price();
  tax();
  total++;
}

TRACED int main(void) {
  for (int order = 0; order < 30; order++)
    checkout();
  return 0;
}

#include "shop_probes.h"

volatile int stock;

static inline __attribute__((always_inline)) void take(int count) {
  stock -= count;
  FIRE(warehouse_out, item__taken);
}

__attribute__((noinline)) int receive(int count) {
  if (ENABLED(warehouse_in, item__received)) {
    stock += count;
    FIRE(warehouse_in, item__received);
  }
  return count + 1;
}

__attribute__((noinline)) int ship(int count) {
  take(count);
  take(1);
  if (ENABLED(warehouse_out, done)) FIRE(warehouse_out, done);
  return stock;
}

int main(int argc, char **argv) {
  take(argc);
  return receive(argc) + ship(argc);
}

#pragma once

#include <sys/sdt.h>

#define PROBE(provider, name, argument) DTRACE_PROBE1(provider, name, argument)

struct Order {
  bool buy;
  int price;
  int quantity;
};

struct Fill {
  int price;
  int quantity;
};

template <typename T, int Capacity> struct Book {
  T items[Capacity];
  int size = 0;

  [[clang::xray_always_instrument, gnu::noinline]]
  void add(const T &item) {
    if (size < Capacity)
      items[size++] = item;
  }
};

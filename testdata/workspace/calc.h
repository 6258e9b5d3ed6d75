#pragma once

#define TRACED [[clang::xray_always_instrument, gnu::noinline]]

template <typename T> TRACED T twice(T value) {
  return value * 2;
}

[[clang::xray_always_instrument, gnu::noinline]] int spin(int rounds) {
  volatile int sum = 0;
  for (int i = 0; i < rounds; i++)
    sum = sum + i;
  return sum;
}

[[clang::xray_always_instrument]] int in_library(int rounds) { return spin(rounds) + 1; }

int scale(int value);
int total(const int *values, int count);

__attribute__((noinline)) static int clamp(int value) {
  return value > 99 ? 99 : value;
}

// Also in scale.c: the linker keeps one copy.
__attribute__((weak)) int fallback(int value) {
  return value - 1;
}

int start(const int *values, int count) {
  if (count < 0)
    return fallback(count) + 1;
  return clamp(total(values, count)) + scale(count);
}

__attribute__((noinline)) static int clamp(int value) {
  return value < 0 ? 0 : value;
}

__attribute__((weak)) int fallback(int value) {
  return value - 1;
}

int scale(int value) {
#ifdef CHANGED
  value = fallback(value) * fallback(value + 1);
#endif
  return clamp(value) * 3 + 1;
}

int total(const int *values, int count) {
  int sum = 0;
  for (int i = 0; i < count; i++) {
    int scaled = scale(values[i]);
    sum += scaled > 7 ? scaled : fallback(scaled);
  }
  return sum;
}

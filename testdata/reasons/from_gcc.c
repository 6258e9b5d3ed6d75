int from_gcc(int n) {
  return n * 7;
}

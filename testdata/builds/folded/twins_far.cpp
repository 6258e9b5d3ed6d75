// The same code as second(), from another file and far from it in the sled table.
__attribute__((noinline)) int far_twin(int value) {  //: far_twin(int)
  return value * 7 + 3;
}

extern volatile int sink;

A_HELPER static int helper(void) {
  return sink + 'a';
}

int from_a(void) {
  return helper();
}

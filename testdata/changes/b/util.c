extern volatile int sink;

B_HELPER static int helper(void) {
  return sink + 'b';
}

int from_b(void) {
  return helper();
}

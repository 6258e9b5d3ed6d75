int arch_setup(void) {
  return 2;
}

volatile int failure;

__attribute__((no_instrument_function)) void fail(int code) {
  failure = code;
#ifdef __x86_64__
  // The constant of a movabs holds the bytes of a call to each hook.
  __asm__ volatile(".irp hook, mcount, __fentry__, __cyg_profile_func_enter\n"
                   ".byte 0x48, 0xb8\n"
                   "call \\hook@PLT\n"
                   ".byte 0, 0, 0\n"
                   ".endr" ::: "rax");
#endif
}

// Tracepoints as a kernel lays them out: a static branch in inlined code, with an entry in the jump table.
#define ALWAYS static inline __attribute__((always_inline, no_instrument_function))

struct tracepoint {
  const char *name;
  long key;
};

extern volatile int events;

ALWAYS int arch_static_branch(long *key) {
  __asm__ goto("1: nop\n"
               ".pushsection __jump_table, \"aw\"\n"
               ".balign 8\n"
               ".long 1b - ., %l[on] - .\n"
               ".quad %c0 + 2 - .\n"
               ".popsection" :: "i"(key) :: on);
  return 0;
on:
  return 1;
}

#define DECLARE_TRACE(name)                                \
  extern struct tracepoint __tracepoint_##name;            \
  ALWAYS void trace_##name(int value) {                    \
    if (arch_static_branch(&__tracepoint_##name.key))      \
      events = value;                                      \
  }                                                        \
  ALWAYS int trace_##name##_enabled(void) {                \
    return arch_static_branch(&__tracepoint_##name.key);   \
  }

DECLARE_TRACE(task_switch)
DECLARE_TRACE(task_load_tp)

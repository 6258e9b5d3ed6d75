#include "tracepoints.h"

volatile int events;
struct tracepoint __tracepoint_task_switch = {"task_switch"}, __tracepoint_task_load_tp = {"task_load_tp"};
int __event_task_switch = 1;
long debugging = 1;

struct task {
  int id, load;
};

static __attribute__((noinline)) int finish_switch(struct task *task) {
  return task->load * events;
}

__attribute__((no_instrument_function, patchable_function_entry(0, 0))) int idle(void) {
  return events;
}

__attribute__((weak)) int arch_setup(void) {
  return events + 1;
}

int schedule(struct task *next) {
  trace_task_switch(next->id);
  if (trace_task_switch_enabled())
    events++;
  trace_task_load_tp(next->load);
  if (arch_static_branch(&debugging))
    events--;
  return finish_switch(next) + arch_setup();
}

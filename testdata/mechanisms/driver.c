#include "tracepoints.h"

__attribute__((section(".modinfo"), used)) static const char license[] = "license=MIT";

int driver_wake(int id) {
  trace_task_switch(id);
  return id + 1;
}

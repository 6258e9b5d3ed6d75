#include "shared.h"

int without_the_flag(int n) {
  for (int i = 0; i < n; i++)
    sink = kept_without_xray(i);
  return sink;
}

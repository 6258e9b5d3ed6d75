#include "shared.h"

int (*volatile without_debug_info)(int);

int use_no_debug() {
  without_debug_info = inlined_here_kept_without_debug_info;
  return kept_without_debug_info(1);
}

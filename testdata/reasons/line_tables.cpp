#include "shared.h"

int (*volatile with_line_tables)(int);

void use_line_tables() {
  with_line_tables = inlined_here_kept_with_line_tables;
}

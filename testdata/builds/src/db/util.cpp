#include "shapes.h"

namespace {
KEEP int hidden(int value) {  //: (anonymous namespace)::hidden(int) !always
  return sink(value) + 97;
}
}  // namespace

KEEP static int
helper(int value)  //: helper(int) !always
{
  return sink(value) + 101;
}

__attribute__((cold, noinline)) static void complain(int value) {  //: complain(int)
  sink(sink(value) + 103);
}

int from_db(int value) {  //: from_db(int)
  if (__builtin_expect(value > 1000, 0)) {
    complain(value);
    complain(sink(value) * sink(value + 1));
    complain(sink(value) * sink(value + 2));
    __builtin_trap();
  }
  return helper(value) + hidden(value) + shared_inline(value) + melts(value);
}

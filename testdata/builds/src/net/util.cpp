#include "../../include/shapes.h"

KEEP ALWAYS static int helper(int value) {  //: helper(int) always
  return sink(value) + 79;
}

namespace {
KEEP ALWAYS int hidden(int value) {  //: (anonymous namespace)::hidden(int) always
  return sink(value) + 83;
}
}  // namespace

KEEP int unused_net(int value) {  //: unused_net(int)
  return sink(value) + 89;
}

KEEP int from_net(int value) {  //: from_net(int)
  return helper(value) + hidden(value) + shared_inline(value) + per_unit(value) + twice(value) + twice<long>(value);
}

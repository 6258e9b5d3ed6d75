// Functions with the same code, which a linker may fold. The program prints the IDs that the runtime has for each.
#include <stdio.h>
#include <xray/xray_interface.h>

#define KEEP __attribute__((noinline))
int far_twin(int value);

KEEP int first(int value) {  //: first(int)
  return value * 3 + 1;
}

KEEP int near_twin(int value) {  //: near_twin(int)
  return value * 3 + 1;
}

KEEP int between(int value) {  //: between(int)
  return value * 5 + 2;
}

KEEP int second(int value) {  //: second(int)
  return value * 7 + 3;
}

KEEP int last(int value) {  //: last(int)
  return value * 11 + 4;
}

// The linker folds each variant of one destructor into that of the other.
struct Left {  //: Left::Left()
  KEEP virtual ~Left() {  //: Left::~Left()
    puts("");
  }
};

struct Right {  //: Right::Right()
  KEEP virtual ~Right() {  //: Right::~Right()
    puts("");
  }
};

void *both[] = {new Left, new Right};

static int traced;

[[clang::xray_never_instrument]] static void handle(int id, XRayEntryType) { traced = id; }  //: handle(*)

[[clang::xray_never_instrument]] static void report(const char *name, int (*function)(int)) {  //: report(*)
  int (*volatile call)(int) = function;
  call(1);
  printf("%s\t%d\t", name, traced);
  for (size_t id = 1; id <= __xray_max_function_id(); id++)
    if (__xray_function_address(id) == reinterpret_cast<uintptr_t>(function))
      printf("#%zu ", id);
  puts("");
}

[[clang::xray_never_instrument]] int main() {  //: main
  __xray_set_handler(handle);
  __xray_patch();
  report("first", first);
  report("near_twin", near_twin);
  report("between", between);
  report("second", second);
  report("last", last);
  report("far_twin", far_twin);
}

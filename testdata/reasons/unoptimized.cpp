#include "accessors.h"

int use_accessors() {
  Box box(2, 3);
  box.set_width(box.height());
  box.turn();
  return box.width() + box.area() + box.traced_accessor() + box.wanted_accessor();
}

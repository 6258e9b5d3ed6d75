#include "shapes.h"

KEEP Writer::~Writer() {  //: Writer::~Writer()
  sink(23);
}

KEEP Pipe::Pipe(int size)  //: Pipe::Pipe(int)
    : room(sink(size))
{
  sink(29);
}

KEEP Pipe::~Pipe() {  //: Pipe::~Pipe() | *thunk to Pipe::~Pipe()
  sink(room);
}

KEEP int
Pipe::read(int size)  //: Pipe::read(int)
{
  return sink(size - room);
}

KEEP int Pipe::
    write(  //: Pipe::write(int) | *thunk to Pipe::write(int)
        int size) {
  if (size > room)
    return sink(room);
  return sink(size) + 31;
}

KEEP Pipe::operator int() const {  //: Pipe::operator int() const
  return sink(room) + 37;
}

namespace text::detail {
KEEP ALWAYS int parse(int first,  //: text::detail::parse(int, int)
                      int second) {
  if (first < 0)
    return melts(second);
  for (int i = 0; i < first; i++)
    second += sink(i);
  return second;
}

KEEP int parse(long only) {  //: text::detail::parse(long)
  return sink(only) + 41;
}
}  // namespace text::detail

template <>
KEEP short twice<short>(short value) {  //: short twice<short>(short)
  return sink(value) + 43;
}

#define GETTER(name, value) \
  KEEP int get_##name() {   \
    return sink(value) + 1; \
  }
#define BOTH(first, second) GETTER(first, 53) GETTER(second, 59)
#define CHECK(name) KEEP int check_##name(int value)

GETTER(width, 47)  //: get_width()
BOTH(left, right)  //: get_left() | get_right()

CHECK(bounds) {  //: check_bounds(int)
  return sink(value) + 61;
}

KEEP int lambdas(int value) {  //: lambdas(int)
  auto add = [value](int more) KEEP {  //: lambdas(int)::$_?::operator()(int) const
    return sink(value + more) + 67;
  };
  auto generic =
      [](auto any) KEEP  //: _ZZ7lambdasi*clI* | auto lambdas(int)::*
  {
    return sink(sizeof any + any) + 71;
  };
  return add(value) + generic(value) + generic('c');
}

struct Holder {  //: Holder::~Holder()
  Pipe pipe;
};

int at_start = sink(73);

int main(int count, char **) {  //: main
  Holder holder{Pipe(count)};
  Box<int> small{count};
  Box<long> large{count};
  small += count;
  int sum = holder.pipe.read(count) + holder.pipe.write(count) + holder.pipe + small.get() + large.get();
  sum += text::detail::parse(count, 2) + text::detail::parse(3L) + twice(count) + twice<char>(count);
  sum += twice<short>(count) + get_width() + get_left() + get_right() + check_bounds(count) + lambdas(count);
  sum += shared_inline(count) + per_unit(count) + from_net(count) + from_db(count) + plain_c(count);
  return sum + run_coroutine(count) == 0;
}

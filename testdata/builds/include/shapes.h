// A comment that starts with "//:" lists the functions whose lens belongs on its line, as patterns of llvm-cxxfilt's
// names. "always" or "!always" after a pattern tells namesakes apart by their sleds' flag.
#pragma once

#define KEEP __attribute__((noinline))
#define ALWAYS __attribute__((xray_always_instrument))

extern "C" int sink(int value);
extern "C" int plain_c(int value);
int from_net(int value);
int from_db(int value);
int run_coroutine(int value);

template <typename T>
KEEP T
twice(T value) {  //: * twice<*>(*)
  return value + static_cast<T>(sink(sizeof(T)));
}

KEEP inline int shared_inline(int value) {  //: shared_inline(int)
  return sink(value) + 11;
}

KEEP static int per_unit(int value) {  //: per_unit(int)
  return sink(value) * 13;
}

inline int melts(int value) {  //: melts(int)
  return sink(value + 17);
}

template <typename T>
struct Box {
  T item;
  T get() const;
  KEEP Box &operator+=(T more) {  //: Box<*>::operator+=(*)
    item += static_cast<T>(sink(more));
    return *this;
  }
};

template <typename T>
KEEP T Box<T>::get() const  //: Box<*>::get() const
{
  return item + static_cast<T>(sink(sizeof(T) + 19));
}

struct Reader {  //: Reader::Reader()
  virtual int read(int size) = 0;
};

struct Writer {  //: Writer::Writer()
  virtual int write(int size) = 0;
  virtual ~Writer();
};

struct Pipe : Reader, Writer {
  explicit Pipe(int size);
  ~Pipe() override;
  int read(int size) override;
  int write(int size) override;
  operator int() const;
  int room;
};

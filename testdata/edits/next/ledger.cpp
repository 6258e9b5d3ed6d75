volatile int sink;

int close_books() {
  return -sink;
}

int open_books() {
  return sink;
}

int post(int amount) {
  sink = amount;
  return sink;
}

[[clang::xray_never_instrument]]
int post(long amount) {
  sink = amount;
  return sink;
}

struct Debit {
  int total() {
    return sink;
  }
};

struct Credit {
  int total() {
    return sink;
  }
};

template <class T>
T round_to(T value) {
  return value + sink;
}

namespace audit {
int post(int amount) {
  sink = amount;
  return sink;
}
}

int main() {
  open_books();
  sink = post(1) + post(2L) + audit::post(3);
  sink = Debit().total() + Credit().total();
  return round_to(4) + round_to(5L);
}

volatile int sink;

int post(int amount) {
  sink = amount;
  return sink;
}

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
  sink = post(1) + post(2L) + audit::post(3);
  sink = Debit().total() + Credit().total();
  return round_to(4) + round_to(5L);
}

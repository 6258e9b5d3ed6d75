extern "C" int from_a(), from_b();
volatile int sink;

namespace shop {
int total(int count) {
  return count * sink;
}
}

int main() {
  return shop::total(from_a() + from_b());
}

// The shapes that a function can have in C++. int commented() {
#define C_LINKAGE extern "C"
#define MUST_USE [[nodiscard]]
#define LOCKED(mutex)
#define RETURNS(type) type
#define CASE(suite, name) int suite##_##name()
#define GETTER(name) int name() { return 1; }
#define UNTRACED [[clang::xray_never_instrument]]
#define HOT inline __attribute__((always_inline))

const char *raw = R"x( } " )" int inRaw() { )x", *url = "http://{", quote = '"', brace = '{';
long million = 1'000'000; /* } */

int plain(int a) { return a; }
int plain(long a) { return a; }
/* größe 😀 */ int größe() { return 1; }
static inline unsigned long
splitOverLines(int first,
               int second)
{
  return first + second;
}
extern "C" int withLinkage() { return 1; }
extern "C" {
int inLinkageBlock() { return 1; }
}
C_LINKAGE int linkageByMacro() { return 1; }
MUST_USE int attributeByMacro() { return 1; }
RETURNS(int) typeByMacro() { return 1; }
[[nodiscard]] __attribute__((cold)) int attributed() { return 1; }
__extension__ long long extended() { return 1; }
auto trailing(int a) noexcept(true) -> decltype(a) { return a; }
int (parenthesized)(int a) { return a; }
int (*returnsPointer(int))(int) { return plain; }
int guarded() try { return plain(1); } catch (int) { return 0; } catch (...) { return 1; }
constexpr int constant(int a) { return a; }
int operator""_k(unsigned long long a) { return a; }

[[clang::xray_never_instrument]] int never() { return 1; }
[[clang::xray_always_instrument]] int always() { return 1; }
[[using clang: xray_always_instrument, optnone]] int alwaysByUsing() { return 1; }
UNTRACED int neverByMacro() { return 1; }
__attribute__((xray_never_instrument)) int neverBefore(int);
int neverBefore(int named) { return named; }
int neverBefore(char overload) { return overload; }
[[gnu::always_inline]] inline int forced() { return 1; }
HOT int forcedByMacro() { return 1; }
__attribute__((noinline)) int apart() { return 1; }

#ifdef __cplusplus
extern "C"
#endif
int conditionalLinkage() { return 1; }
#ifdef OLD
int twoHeads(int a) {
#else
int twoHeads(long a) {
#endif
#ifdef OLD
  if (a) {
#else
  if (!a) {
#endif
    return 1;
  }
  return 0;
}
LOCKED(nothing)
#ifdef OLD
int afterMacroAndBranch();
#else
[[nodiscard]] int afterMacroAndBranch [[gnu::cold]] () { return 1; }
#endif
#if 0
int isn't compiled {
#endif

template <class T, bool = (sizeof(T) > 1)>
T generic(T a) { return a; }
template <class T> T special(T a);
template <> char special<char>(char a) { return a; }
template <class T> concept Any = true;
template <class T>
  requires Any<T> && (sizeof(T) > 0)
T constrained(T a) { return a; }
template <class T> requires requires(T a) { a + 1; } T adHoc(T a) { return a; }
template <class T> T constrainedLast(T a) requires requires { a + 1; } { return a; }

namespace shop::detail {
struct Base { virtual int price() const = 0; }; // on: nothing

class Book final : public Base {
public:
  Book() : pages{1}, year(2) {}
  explicit Book(int pages);
  Book(const Book &other);
  ~Book();
  int price() const override LOCKED(mutex) { return 1; }
  int operator()(int a) && { return a; }
  int operator[] [[nodiscard]] (int a) { return a; }
  bool operator < (const Book &) const { return true; }
  operator int() const { return 1; }
  operator const char *() const { return ""; }
  static void *operator new[](unsigned long) noexcept { return nullptr; }
  friend int operator<<(Book &, int a) { return a; }
private:
  int pages, year;
};

Book::Book(int pages)
    : pages(pages),
      year{[] { return 1; }()} {} // on: []
Book::Book(const Book &other) = default;
shop::detail::Book::
~Book() { year = 0; }
} // namespace shop::detail

template <class T> struct Box {
  template <class U> int put(U);
};
template <class T>
template <class U>
int Box<T>::put(U) { return 1; }

struct Shelf { // on: nothing
  shop::detail::Book book;
};
CASE(Suite, Name) { return 1; } // on: CASE
GETTER(made) // on: GETTER

int main(int count, char **) {
  auto bare = [] { return 1; }; // on: []
  auto full = [&, count](int a) mutable noexcept -> int { // on: [&, count]
    return a + count;
  };
  auto templated = []<class T>(T a) { return a; }; // on: []
  struct Local {
    int get() { return 1; }
  };
  Shelf shelf;
  shop::detail::Book book(1), *books = new shop::detail::Book[1];
  return bare() + full(1) + templated(1) + Local().get() + splitOverLines(1, 2) + constant(count) + forced() +
         forcedByMacro() + generic(1) + constrained(1) + adHoc(1) + constrainedLast(1) + Box<int>().put(1) +
         shop::detail::Book()(1) + book[1] + (book < *books) + int(book) + *(const char *)book + (book << 1);
}

// Declarations whose symbols cover the names and types of the Itanium mangling.
namespace std {
template <class> struct char_traits;
template <class> struct allocator { allocator(); };
template <class C, class = char_traits<C>, class = allocator<C>> struct basic_string { basic_string(); int size() const; };
template <class C, class = char_traits<C>> struct basic_istream { ~basic_istream(); };
template <class C, class = char_traits<C>> struct basic_ostream { basic_ostream(); };
template <class C, class = char_traits<C>> struct basic_iostream { basic_iostream(); };
} // namespace std
void abbreviations(std::basic_string<char> text, std::basic_string<wchar_t> wide) {
  std::allocator<int>();
  std::basic_string<char>();
  std::basic_istream<char>();
  std::basic_ostream<char>();
  std::basic_iostream<char>();
  text.size();
  wide.size();
}

namespace shop {
struct Book {
  Book(int);
  virtual ~Book();
  virtual Book *copy();
  int price() const &;
  int price() volatile &&;
  int count() __restrict;
  operator int() const;
  template <class T> operator T *();
  Book &operator<<(int);
  int operator<=>(const Book &) const;
  int operator->*(int);
  int operator co_await();
  void operator()();
  void operator[](int);
  static void *operator new[](unsigned long);
  static void operator delete(void *);
  [[gnu::abi_tag("v2", "fast")]] void tagged();
#ifdef __clang__
  void deduced(this Book &&, int);
#endif
  struct { void touch() {} } cover;
};
struct Shelf { virtual void fill(); long size; };
struct Novel : Shelf, virtual Book {
  using Book::Book;
  Novel *copy() override;
};
struct Series : Novel { Series(); };
struct Wall { virtual void paint(); };
struct Library : Wall, Shelf { void fill() override; };
Novel *Novel::copy() { return new Novel(1); }
Series::Series() : Book(1), Novel(2) {}
void Library::fill() {}
int operator""_pages(unsigned long long) { return 0; }
void use(Book &book) {
  book.price();
  static_cast<volatile Book &&>(book).price();
  book.count();
  (void)(int(book) + *static_cast<char *>(book));
  book << (book <=> book) << (book->*1) << book.operator co_await();
  book();
  book[1];
  delete[] new Book[1]{1};
  book.tagged();
  book.cover.touch();
#ifdef __clang__
  static_cast<Book &&>(book).deduced(1);
#endif
}
} // namespace shop
using shop::Book;

void integers(bool, char, signed char, unsigned char, short, unsigned short, unsigned, long, unsigned long, long long,
              unsigned long long, __int128, unsigned __int128, ...) {}
void others(wchar_t, char8_t, char16_t, char32_t, float, double, long double, __float128, _Float16, decltype(nullptr),
            _Complex double, int __attribute__((vector_size(16)))) {}
void declarators(int (*)[2][3], int (&)[], const char *const volatile *, void (*(*)(int))(long), int Book::*,
                 int (Book::*)(int) const &&, int (Book::*)[4], void (&&)() noexcept, int *__restrict *) {}
void café(int) {}
#ifdef __clang__
void extensions(_BitInt(7), unsigned _BitInt(65), __bf16, __fp16 *, int __attribute__((address_space(3))) *) {}
void fixedPoint(short _Accum, unsigned long _Fract, _Sat _Accum, _Sat unsigned _Fract) {}
void positive(int n) __attribute__((enable_if(n > 0, ""))) {}
int withBlocks(int (^given)(int)) { return ^{ return given(1); }() + ^{ return 2; }(); }
#endif

namespace {
struct Hidden { Hidden() {} };
} // namespace
static int internal(Hidden) { return 1; }
int next();
thread_local int perThread = next();
const int &extended = next();
struct Pair { int first, second; };
auto [left, right] = Pair{next(), 2};
inline auto inVariable = [](int) { return 1; };
struct Defaults { static int take(int n = [] { return 3; }()) { return n; } };

inline int locals() {
  static int guarded = next();
  { static int twin = next(); guarded += twin; }
  { static int twin = next(); guarded += twin; }
  struct Local { Local() {} ~Local() {} } local;
  auto plain = [] { return [](char) { return 1; }('x'); };
  auto generic = [](auto first, auto &&...) { return first; };
  auto declared = []<class T, int N, template <class> class C, class... R>(T (&)[N], C<T>, R...) { return N; };
  int array[2];
  return plain() + generic(1, 2.0, local) + declared(array, std::allocator<int>(), 'c');
}
int useAll() { return locals() + internal({}) + perThread + inVariable(1) + Defaults::take(); }

// Instantiations whose symbols cover template arguments, packs, expressions and constraints.
template <class...> struct List {};
template <auto...> struct Values {};
template <bool> struct If { using type = int; };
enum class Colour { red = -1, green };
struct Point { int x, y; int length() const; using type = int; static const int size = 2; template <class> static int make(); };
struct Derived : Point {};
union Either { int number; char letter; };
template <int N> struct Text { char letters[N]; };
int global, table[3];
Point origin;
void function(int);

template <auto... V> void values() {}
template <auto V> const void *object() { return &V; }
template <class... T> void packs(int, T &&..., List<List<int>, T>...) {}
template <class... T> List<T *...> pointers(List<const T...>, List<int>) { return {}; }
template <class T> void collapse(T &, T &&) {}
template <class T> T *returned() { return nullptr; }
template <template <class...> class C, class T> void higher(C<T>, C<T, T>) {}
template <class T, T N> void dependent(T (&)[N + 1]) {}
template <class T> void elaborated(struct T::Point *, typename T::type) {}

#define EXPRESSION(name, ...) template <class T> auto name(T a, T b) -> List<decltype(__VA_ARGS__)> { return {}; }
EXPRESSION(arithmetic, (a + b) * -a - b % (a - b) + a / b)
EXPRESSION(logic, (!a && (a || b)) != (a <= b) == (~a & (b ^ a) | b << 1))
EXPRESSION(assignment, a += b = a > b ? a++ : --b, a >> b)
EXPRESSION(casts, static_cast<long>(a) + (char)b + T(a) + T() + *const_cast<T *>(&a) + reinterpret_cast<T &>(b))
EXPRESSION(sizes, sizeof(T) + sizeof a + alignof(T))
#ifdef __clang__
EXPRESSION(quiet, noexcept(a + b))
#endif
EXPRESSION(allocation, new T, ::new T(a), new T[2], delete &a, ::delete[] &b)
EXPRESSION(filled, new T[2]{a, b})
EXPRESSION(throws, a ? throw b : throw)
EXPRESSION(calls, function(a), (function)(b), (&a)[b], a.~T(), "text")
EXPRESSION(members, a.x + (&b)->length() + a.*&T::y + (&a)->*&T::x + T::size + T::template make<T>())
EXPRESSION(braces, T{a.x, 2}, T{.x = 1, .y = b.y})
template <int N> auto greater(Values<(N > 1)>) -> decltype(N > 2) { return {}; }
template <int... N> Values<(N + ...), (... * N), (1 - ... - N), (N | ... | 0), sizeof...(N), (N + 1)...> folds() { return {}; }
template <class... T> auto count(T... a) -> decltype(sizeof...(a) + sizeof(function(a...), 1)) { return 0; }
template <class T> typename If<T::size == 2>::type enabled(T) { return 0; }
struct Self { int n; template <class T> auto add(T a) -> decltype(this->n + a) { return a; } };

template <class T> concept Small = sizeof(T) <= 8;
template <class T, class U> concept Fits = sizeof(T) <= sizeof(U);
template <Small T> void constrained(T) {}
void abbreviated(Fits<long> auto) {}
template <class T> requires Small<T> && (!Fits<T, char>) void leading(T) {}
template <class T> void trailing(T) requires requires(T a) {
  a.x;
  typename T::type;
  { a.length() } -> Small;
  { a.y } noexcept;
  requires Small<T>;
} {}
template <Small auto N> void constrainedValue() {}
template <class T> struct Box { friend void befriended(Box) requires Small<T> {} };
inline void constrainedLambda() { []<class T> requires Small<T>(T) requires Fits<T, long> {}(1); }

void instantiate() {
  values<1, -2L, 3U, 4UL, 5LL, 6ULL, 'a', short(-7), true, false, nullptr, Colour::red, L'w'>();
  values<&global, &function, &Point::x, &Point::length>();
  values<1.5f, -0.1, 0.0, 5e-324, __builtin_inff()>();
  values<3.25L>();
  values<Point{1, 2}, Either{.letter = 'x'}, Text<9>{"a\"\n\1b\x1f\177"}>();
#ifdef __clang__
  values<&table[1], &origin.y, static_cast<int Derived::*>(&Point::y)>();
  quiet(1, 2);
#endif
  object<Point{3, 4}>();
  packs<>(1);
  packs<int &, char>(1, global, 'c', {}, {});
  pointers<>({}, {});
  pointers<int[2], void(), long>({}, {});
  collapse<int &>(global, global);
  collapse<int &&>(global, 1);
  returned<int[3]>();
  returned<void(int)>();
  higher<List, int>({}, {});
  dependent<int, 2>(table);
  elaborated<Derived>(nullptr, 1);
  arithmetic(1, 2), logic(1, 2), assignment(1, 2), casts(1, 2), sizes(1, 2), allocation(1, 2), throws(1, 2), calls(1, 2);
  filled(1, 2), members(origin, origin), braces(origin, origin);
  greater<3>({}), folds<1, 2>(), count(1), enabled(origin), Self().add(1);
  constrained(1), abbreviated(1), leading(1), trailing(origin), constrainedValue<1>(), befriended(Box<int>());
  constrainedLambda();
}

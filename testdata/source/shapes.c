/* The shapes that a function can have in C. */
#define EACH(i, n) for (int i = 0; i < n; i++)
#define PRIVATE static
#define PREFIXED(name) lib_##name

struct point { int x, y; };

struct point origin(void) { return (struct point){0, 0}; }
struct point *
same(struct point *point)
{
	EACH(i, 2) {
		point->x++;
	}
	return point;
}
int old_style(a, b)
	int a;
	char *b;
{
	return a + *b;
}
int CRC32(int a) { return a; }
int namespace(int class) { return class; }
PRIVATE int hidden(void) { return 1; }
static inline __attribute__((__always_inline__)) int forced(void) { return 1; }
int declared(int) __attribute__((xray_always_instrument));
int declared(int a) { return a; }
__attribute__((cold, xray_never_instrument)) int never(void) { return 1; }
int PREFIXED(open)(void) { return 1; } // on: PREFIXED
int main(void) { return hidden() + forced(); }

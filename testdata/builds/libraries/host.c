// Prints the ID that the runtime reports for a function of the executable and of each library.
#include <stdio.h>

int __xray_set_handler(void (*handler)(int, int));
int __xray_patch(void);
int encode(int value);
int store(int value);

static int traced;

__attribute__((xray_never_instrument)) static void handle(int id, int kind) { traced = id; }  //: handle

__attribute__((noinline)) int own(int value) {  //: own
  return value + 1;
}

__attribute__((xray_never_instrument)) int main(void) {  //: main
  __xray_set_handler(handle);
  __xray_patch();
  int (*volatile functions[])(int) = {own, encode, store};
  const char *names[] = {"own", "encode", "store"};
  for (int i = 0; i < 3; i++) {
    functions[i](1);
    printf("%s\t%d\n", names[i], traced);
  }
}

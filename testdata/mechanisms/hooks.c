// What the C library or a tracer would bring.
volatile int entered, left;

void mcount(void) { entered = 1; }
void _mcount(void) { entered = 2; }
void __fentry__(void) { entered = 3; }
void __cyg_profile_func_enter(void *function, void *caller) { entered = function != caller; }
void __cyg_profile_func_enter_bare(void) { entered = 4; }
void __cyg_profile_func_exit(void *function, void *caller) { left = function != caller; }

/* Stands in for the header of `dtrace -h`. Each site gets the instructions that a linker leaves there, and a label
   from which make-dof builds the tables. */
#ifdef __APPLE__
#define LOCAL "L"
#else
#define LOCAL ".L"
#endif

#if defined __APPLE__ && defined __x86_64__
#define NOP ".byte 0x90, 0x0f, 0x1f, 0x40, 0x00"
#define CLEAR(label) label ".byte 0x33, 0xc0, 0x90, 0x90, 0x90"
#define RESULT "eax"
#elif defined __x86_64__
/* `dtrace -G` puts an is-enabled site after the instruction that clears the result. */
#define NOP ".fill 5, 1, 0x90"
#define CLEAR(label) "xor %%rax, %%rax\n" label ".fill 2, 1, 0x90"
#define RESULT "eax"
#elif defined __i386__
#define NOP ".fill 5, 1, 0x90"
#define CLEAR(label) "xor %%eax, %%eax\n" label ".fill 3, 1, 0x90"
#define RESULT "eax"
#elif defined __aarch64__
#define NOP "nop"
#define CLEAR(label) label "mov x0, #0"
#define RESULT "x0"
#else
#define NOP "nop"
#define CLEAR(label) label "li 3, 0"
#define RESULT "r3"
#endif

#define LABEL(provider, name, kind) LOCAL "site." #provider "." #name "." #kind ".%=: "
#define FIRE(provider, name) __asm__ volatile(LABEL(provider, name, probe) NOP : : : "memory")
#define ENABLED(provider, name)                                               \
  ({                                                                          \
    register int on __asm__(RESULT);                                          \
    __asm__ volatile(CLEAR(LABEL(provider, name, enabled)) : "=r"(on) : : "cc"); \
    on;                                                                       \
  })
